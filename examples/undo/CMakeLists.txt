entracte_example_needs_runner()

add_executable(example-undo main.cpp)
target_link_libraries(example-undo PRIVATE entracte::sdl)

entracte_script_test(example-undo tour)
entracte_explorer_test(example-undo 6000)
