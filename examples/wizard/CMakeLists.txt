add_executable(example-wizard main.cpp)
target_link_libraries(example-wizard PRIVATE entracte::entracte)

entracte_shell_test(example-wizard)
