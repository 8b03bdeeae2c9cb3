add_executable(example-state-table main.cpp)
target_link_libraries(example-state-table PRIVATE entracte::entracte)

entracte_shell_test(example-state-table)
