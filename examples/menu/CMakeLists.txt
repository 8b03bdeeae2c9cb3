if(NOT TARGET entracte::sdl)
  message(STATUS "Skipping example-menu: it needs entracte::sdl")
  return()
endif()

add_executable(example-menu main.cpp)
target_link_libraries(example-menu PRIVATE entracte::sdl)

if(BUILD_TESTING)
  add_test(NAME example-menu
           COMMAND example-menu --headless --script ${CMAKE_CURRENT_SOURCE_DIR}/tour.script)
endif()
