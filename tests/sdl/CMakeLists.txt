if(NOT TARGET entracte::sdl)
  return()
endif()

entracte_add_tests(sdl entracte::sdl drawing_tests)
target_sources(sdl_tests PRIVATE screen.cpp)

# The drawing tests on SDL's OpenGL renderer, where there is one that needs no display.
add_test(NAME sdl_on_opengl
  COMMAND sdl_tests --gtest_brief=1 --gtest_filter=-Run.*:Runner.*:SdlHost.*:SdlAudioDevice.*)
# The driver leaves memory behind when it is unloaded, so leaks are looked for only in the run above.
set_tests_properties(sdl_on_opengl PROPERTIES
  ENVIRONMENT "ENTRACTE_TEST_RENDERER=opengl;LSAN_OPTIONS=detect_leaks=0" SKIP_RETURN_CODE 77)

if(NOT UNIX)
  return()
endif()

add_executable(window-probe window_probe.cpp)
target_link_libraries(window-probe PRIVATE entracte::sdl)
target_include_directories(window-probe PRIVATE ${ENTRACTE_PRIVATE_FOLDERS})

add_test(NAME runner-window
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:window-probe>)
set_tests_properties(runner-window PROPERTIES LABELS window SKIP_RETURN_CODE 77)
