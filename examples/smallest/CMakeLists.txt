entracte_example_needs_runner()

add_executable(example-smallest main.cpp)
target_link_libraries(example-smallest PRIVATE entracte::sdl)

entracte_script_test(example-smallest play)
