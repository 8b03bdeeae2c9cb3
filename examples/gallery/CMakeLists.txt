if(NOT TARGET entracte::sdl)
  message(STATUS "Leaving out example-gallery, which needs entracte::sdl")
  return()
endif()

add_library(example-gallery-exhibits OBJECT exhibits.cpp)
target_link_libraries(example-gallery-exhibits PUBLIC entracte::sdl)
add_executable(example-gallery main.cpp)
target_link_libraries(example-gallery PRIVATE example-gallery-exhibits)
add_executable(example-gallery-sheet sheet.cpp)
target_link_libraries(example-gallery-sheet PRIVATE example-gallery-exhibits)

if(BUILD_TESTING)
  add_test(NAME example-gallery
    COMMAND example-gallery --headless --script ${CMAKE_CURRENT_SOURCE_DIR}/tour.script)
  add_test(NAME example-gallery-sheet COMMAND example-gallery-sheet transitions.png)
endif()
