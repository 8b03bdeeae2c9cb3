find_package(glfw3 3.3 CONFIG QUIET)
find_package(OpenGL QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()
if(NOT (TARGET glfw AND TARGET OpenGL::GL AND imgui_FOUND))
  message(STATUS "Leaving out example-loop-glfw. For it, install: libglfw3-dev libimgui-dev")
  return()
endif()

add_executable(example-loop-glfw main.cpp)
target_link_libraries(example-loop-glfw PRIVATE entracte::entracte PkgConfig::imgui glfw OpenGL::GL)

if(BUILD_TESTING AND UNIX)
  add_test(NAME example-loop-glfw
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:example-loop-glfw>)
  set_tests_properties(example-loop-glfw PROPERTIES LABELS window SKIP_RETURN_CODE 77)
endif()
