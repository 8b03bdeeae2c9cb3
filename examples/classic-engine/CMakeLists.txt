entracte_example_needs_runner()

add_executable(example-classic-engine main.cpp intro.cpp play.cpp menu.cpp)
target_link_libraries(example-classic-engine PRIVATE entracte::sdl)

entracte_shell_test(example-classic-engine WINDOW)
