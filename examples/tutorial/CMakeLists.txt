entracte_example_needs_runner()

add_executable(example-tutorial-first first.cpp)
target_link_libraries(example-tutorial-first PRIVATE entracte::sdl)
add_executable(example-tutorial main.cpp)
target_link_libraries(example-tutorial PRIVATE entracte::sdl)

entracte_script_test(example-tutorial-first first --seed 1)
entracte_script_test(example-tutorial game --seed 1)
