if(NOT TARGET entracte::raylib OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_executable(raylib_tests guest_test.cpp screen.cpp)
target_link_libraries(raylib_tests PRIVATE test_support drawing_tests entracte::raylib)
target_compile_definitions(raylib_tests PRIVATE
  ENTRACTE_TEST_JPEG="${PROJECT_SOURCE_DIR}/tests/graphics/orange.jpg")
set_target_properties(raylib_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
add_test(NAME raylib COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display.sh
                           $<TARGET_FILE:raylib_tests> --gtest_brief=1)

add_executable(raylib_probe probe.cpp)
target_include_directories(raylib_probe PRIVATE .. ${PROJECT_SOURCE_DIR}/src/backends)
target_link_libraries(raylib_probe PRIVATE entracte::raylib)
add_test(NAME raylib_window
         COMMAND ${PROJECT_SOURCE_DIR}/tests/support/guest_window.sh $<TARGET_FILE:raylib_probe>)
set_tests_properties(raylib raylib_window PROPERTIES LABELS window SKIP_RETURN_CODE 77)
