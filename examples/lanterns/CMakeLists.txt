# It calls OpenGL 3.3 without a loader, which Windows does not allow.
if(WIN32)
  return()
endif()
find_package(OpenGL QUIET)
entracte_example_needs(entracte::glfw "what entracte::glfw needs")
entracte_example_needs(OpenGL::GL libgl-dev)

add_executable(example-lanterns main.cpp scene.cpp)
target_link_libraries(example-lanterns PRIVATE entracte::glfw OpenGL::GL)
# Only scene.cpp has GLFW include OpenGL.
set_target_properties(example-lanterns PROPERTIES UNITY_BUILD OFF)

entracte_shell_test(example-lanterns WINDOW)
