if(NOT TARGET entracte::sdl)
  message(STATUS "Leaving out example-smallest: it needs entracte::sdl")
  return()
endif()

add_executable(example-smallest main.cpp)
target_link_libraries(example-smallest PRIVATE entracte::sdl)

if(BUILD_TESTING)
  add_test(NAME example-smallest
           COMMAND example-smallest --headless --script ${CMAKE_CURRENT_SOURCE_DIR}/play.script)
endif()
