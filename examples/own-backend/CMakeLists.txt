find_package(glfw3 3.3 CONFIG QUIET)
find_package(OpenGL QUIET)
entracte_example_needs(entracte::kit "what entracte::kit needs")
entracte_example_needs(glfw libglfw3-dev)
entracte_example_needs(OpenGL::GL libgl-dev)

add_executable(example-own-backend main.cpp)
target_link_libraries(example-own-backend PRIVATE entracte::kit glfw OpenGL::GL)

entracte_shell_test(example-own-backend WINDOW)
