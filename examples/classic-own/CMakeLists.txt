entracte_example_needs_runner()

add_executable(example-classic-own main.cpp)
target_link_libraries(example-classic-own PRIVATE entracte::sdl)

entracte_shell_test(example-classic-own WINDOW)
