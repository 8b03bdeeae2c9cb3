if(MSVC OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_library(compile_errors_control OBJECT mistakes.cpp)
target_link_libraries(compile_errors_control PRIVATE entracte::entracte)

function(expect_error mistake expected)
  string(TOLOWER ${mistake} name)
  add_test(NAME compile-error-${name}
           COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER}
                   -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DMISTAKE=${mistake}
                   -DEXPECTED=${expected} -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
endfunction()

expect_error(WRONG_ARGUMENTS "no public constructor takes these arguments")
expect_error(NOT_A_STATE "a state must derive publicly from entracte::State")
expect_error(WRONG_FIRST_STATE "no public constructor takes these arguments")
expect_error(WRONG_ANSWER "then takes a callable of std::optional")
expect_error(NO_ANSWER "only push has an answer")
