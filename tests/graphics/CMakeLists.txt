if(NOT TARGET entracte::kit)
  return()
endif()

# What every renderer must pass. A program that links it defines open_screen, of rig.hpp.
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
list(FILTER sources EXCLUDE REGEX "/(runner|image_files)_test.cpp$")
add_library(drawing_tests OBJECT ${sources} rig.cpp)
target_link_libraries(drawing_tests PUBLIC test_support entracte::kit)
target_compile_definitions(drawing_tests PRIVATE ENTRACTE_TEST_FONT="${ENTRACTE_REGULAR_FILE}")
set_target_properties(drawing_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

add_executable(graphics_tests image_files_test.cpp runner_test.cpp software_screen.cpp)
target_link_libraries(graphics_tests PRIVATE test_support drawing_tests ${stb_target})
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  target_compile_definitions(graphics_tests PRIVATE ENTRACTE_TEST_SANITIZED)
endif()
add_test(NAME graphics COMMAND graphics_tests --gtest_brief=1)
