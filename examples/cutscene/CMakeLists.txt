entracte_example_needs_runner()

add_executable(example-cutscene main.cpp)
target_link_libraries(example-cutscene PRIVATE entracte::sdl)

entracte_script_test(example-cutscene play)
