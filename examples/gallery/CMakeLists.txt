entracte_example_needs_runner()

add_library(example-gallery-exhibits OBJECT exhibits.cpp)
target_link_libraries(example-gallery-exhibits PUBLIC entracte::sdl)
add_executable(example-gallery main.cpp)
target_link_libraries(example-gallery PRIVATE example-gallery-exhibits)
add_executable(example-gallery-sheet sheet.cpp)
target_link_libraries(example-gallery-sheet PRIVATE example-gallery-exhibits)

entracte_script_test(example-gallery tour)
if(BUILD_TESTING)
  add_test(NAME example-gallery-sheet COMMAND example-gallery-sheet transitions.png)
endif()
