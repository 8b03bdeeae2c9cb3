if(NOT TARGET entracte::glfw OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_executable(glfw_probe probe.cpp)
target_link_libraries(glfw_probe PRIVATE entracte::glfw)
add_test(NAME glfw_window
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:glfw_probe>)
set_tests_properties(glfw_window PROPERTIES LABELS "glfw;window" SKIP_RETURN_CODE 77)
