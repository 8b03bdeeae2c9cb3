if(NOT TARGET entracte::sfml OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_executable(sfml_tests guest_test.cpp screen.cpp)
target_link_libraries(sfml_tests PRIVATE test_support drawing_tests entracte::sfml)
set_target_properties(sfml_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# That test would open a window hundreds of times, and SFML now and then waits for one for ever.
add_test(NAME sfml COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display.sh
                           $<TARGET_FILE:sfml_tests> --gtest_brief=1
                           --gtest_filter=-*.GoesOnInAWindowOfAnySize/*)

add_executable(sfml_probe probe.cpp)
target_include_directories(sfml_probe PRIVATE .. ${PROJECT_SOURCE_DIR}/src/backends)
target_link_libraries(sfml_probe PRIVATE entracte::sfml)
add_test(NAME sfml_window
         COMMAND ${PROJECT_SOURCE_DIR}/tests/support/guest_window.sh $<TARGET_FILE:sfml_probe>)
set_tests_properties(sfml sfml_window PROPERTIES LABELS window SKIP_RETURN_CODE 77)
