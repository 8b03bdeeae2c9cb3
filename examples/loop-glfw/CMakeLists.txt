find_package(glfw3 3.3 CONFIG QUIET)
find_package(OpenGL QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()
entracte_example_needs(glfw libglfw3-dev)
entracte_example_needs(OpenGL::GL libgl-dev)
entracte_example_needs(PkgConfig::imgui libimgui-dev)

add_executable(example-loop-glfw main.cpp)
target_link_libraries(example-loop-glfw PRIVATE entracte::entracte PkgConfig::imgui glfw OpenGL::GL)

entracte_shell_test(example-loop-glfw WINDOW)
