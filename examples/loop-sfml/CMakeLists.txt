entracte_example_needs(entracte::sfml libsfml-dev)

add_executable(example-loop-sfml main.cpp)
target_link_libraries(example-loop-sfml PRIVATE entracte::sfml)

entracte_shell_test(example-loop-sfml WINDOW)
