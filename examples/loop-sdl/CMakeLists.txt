entracte_example_needs_runner()

add_executable(example-loop-sdl main.cpp)
target_link_libraries(example-loop-sdl PRIVATE entracte::sdl)

entracte_shell_test(example-loop-sdl WINDOW)
