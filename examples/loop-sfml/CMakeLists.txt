find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
if(NOT SFML_FOUND)
  message(STATUS "Leaving out example-loop-sfml. For it, install: libsfml-dev")
  return()
endif()

add_executable(example-loop-sfml main.cpp)
target_link_libraries(example-loop-sfml PRIVATE entracte::entracte sfml-graphics)

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-loop-sfml
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-loop-sfml>)
  set_tests_properties(example-loop-sfml PROPERTIES LABELS window SKIP_RETURN_CODE 77)
endif()
