if(NOT TARGET entracte::sdl)
  message(STATUS "Leaving out example-classic-hosted. For it, install: libsdl2-dev")
  return()
endif()

add_executable(example-classic-hosted
  ../classic-engine/main.cpp ../classic-engine/intro.cpp ../classic-engine/play.cpp menu.cpp)
target_link_libraries(example-classic-hosted PRIVATE entracte::sdl)

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-classic-hosted
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-classic-hosted>)
  set_tests_properties(example-classic-hosted PROPERTIES LABELS window SKIP_RETURN_CODE 77)
endif()
