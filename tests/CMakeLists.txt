find_package(GTest CONFIG QUIET)
if(NOT TARGET GTest::gmock_main)
  message(WARNING "Leaving out the tests. For them, install: libgtest-dev libgmock-dev")
  return()
endif()

add_library(test_support STATIC support/paths.cpp)
target_include_directories(test_support
  PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PRIVATE ENTRACTE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC entracte::entracte GTest::gmock_main)

# Builds the *_test.cpp files of the calling folder as <name>_tests, linked to the given libraries.
function(entracte_add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

entracte_add_folders(*)
