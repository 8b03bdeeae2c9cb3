if(NOT TARGET entracte::sdl)
  message(STATUS "Leaving out example-tutorial: it needs entracte::sdl")
  return()
endif()

add_executable(example-tutorial-first first.cpp)
target_link_libraries(example-tutorial-first PRIVATE entracte::sdl)
add_executable(example-tutorial main.cpp)
target_link_libraries(example-tutorial PRIVATE entracte::sdl)

if(BUILD_TESTING)
  add_test(NAME example-tutorial-first
           COMMAND example-tutorial-first --headless --seed 1
                   --script ${CMAKE_CURRENT_SOURCE_DIR}/first.script)
  add_test(NAME example-tutorial
           COMMAND example-tutorial --headless --seed 1
                   --script ${CMAKE_CURRENT_SOURCE_DIR}/game.script)
endif()
