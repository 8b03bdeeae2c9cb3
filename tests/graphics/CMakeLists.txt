if(NOT TARGET entracte::sdl)
  return()
endif()
entracte_add_tests(graphics entracte::sdl)
target_link_libraries(graphics_tests PRIVATE entracte_stb)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  target_compile_definitions(graphics_tests PRIVATE ENTRACTE_TEST_SANITIZED)
endif()
target_sources(graphics_tests PRIVATE rig.cpp)
target_compile_definitions(graphics_tests PRIVATE ENTRACTE_TEST_FONT="${ENTRACTE_FONT}")

# The same tests on SDL's OpenGL renderer, where there is one that needs no display.
add_test(NAME graphics_opengl
  COMMAND graphics_tests --gtest_brief=1 --gtest_filter=-InTheRunner.*)
# The driver leaves memory behind when it is unloaded, so leaks are looked for only in the run above.
set_tests_properties(graphics_opengl PROPERTIES
  ENVIRONMENT "ENTRACTE_TEST_RENDERER=opengl;LSAN_OPTIONS=detect_leaks=0" SKIP_RETURN_CODE 77)
