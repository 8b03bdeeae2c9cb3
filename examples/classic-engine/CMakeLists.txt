if(NOT TARGET entracte::sdl)
  message(STATUS "Leaving out example-classic-engine. For it, install: libsdl2-dev")
  return()
endif()

add_executable(example-classic-engine main.cpp intro.cpp play.cpp menu.cpp)
target_link_libraries(example-classic-engine PRIVATE entracte::sdl)

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-classic-engine
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-classic-engine>)
  set_tests_properties(example-classic-engine PROPERTIES LABELS window SKIP_RETURN_CODE 77)
endif()
