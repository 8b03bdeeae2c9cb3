find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
entracte_example_needs(sfml-graphics libsfml-dev)

add_executable(example-loop-sfml main.cpp)
target_link_libraries(example-loop-sfml PRIVATE entracte::entracte sfml-graphics)

entracte_shell_test(example-loop-sfml WINDOW)
