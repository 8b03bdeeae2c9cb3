if(NOT TARGET entracte::sdl)
  return()
endif()

add_executable(bench-screens main.cpp)
target_link_libraries(bench-screens PRIVATE entracte::sdl)
