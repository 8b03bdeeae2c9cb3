if(NOT TARGET entracte::sdl OR NOT UNIX)
  return()
endif()

add_executable(window-probe window_probe.cpp)
target_link_libraries(window-probe PRIVATE entracte::sdl)

add_test(NAME runner-window
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:window-probe>)
set_tests_properties(runner-window PROPERTIES LABELS window SKIP_RETURN_CODE 77)
