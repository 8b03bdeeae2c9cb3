entracte_example_needs_runner()

add_executable(example-classic-hosted
  ../classic-engine/main.cpp ../classic-engine/intro.cpp ../classic-engine/play.cpp menu.cpp)
target_link_libraries(example-classic-hosted PRIVATE entracte::sdl)

entracte_shell_test(example-classic-hosted WINDOW)
