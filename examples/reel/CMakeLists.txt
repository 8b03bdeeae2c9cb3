if(NOT TARGET entracte::sdl)
  message(STATUS "Leaving out example-reel, which needs entracte::sdl")
  return()
endif()

add_executable(example-reel main.cpp effects.cpp)
target_link_libraries(example-reel PRIVATE entracte::sdl)

if(BUILD_TESTING)
  add_test(NAME example-reel
    COMMAND example-reel --headless --script ${CMAKE_CURRENT_SOURCE_DIR}/tour.script)
endif()
