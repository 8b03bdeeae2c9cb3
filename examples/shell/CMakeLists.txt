entracte_example_needs_runner()

add_executable(example-shell main.cpp)
target_link_libraries(example-shell PRIVATE entracte::sdl)

entracte_script_test(example-shell keyboard --seed 1)
entracte_script_test(example-shell gamepad --seed 1)
