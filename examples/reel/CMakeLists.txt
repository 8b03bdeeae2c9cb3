entracte_example_needs_runner()

add_executable(example-reel main.cpp effects.cpp)
target_link_libraries(example-reel PRIVATE entracte::sdl)

entracte_script_test(example-reel tour)
