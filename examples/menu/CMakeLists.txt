entracte_example_needs_runner()

add_executable(example-menu main.cpp)
target_link_libraries(example-menu PRIVATE entracte::sdl)

entracte_script_test(example-menu tour)
