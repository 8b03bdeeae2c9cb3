entracte_example_needs_runner()

add_executable(example-split main.cpp)
target_link_libraries(example-split PRIVATE entracte::sdl)

entracte_script_test(example-split tour)
entracte_explorer_test(example-split 6000)
