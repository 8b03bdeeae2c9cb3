if(TARGET entracte::sdl)
  add_executable(bench-storage main.cpp)
  target_link_libraries(bench-storage PRIVATE entracte::sdl)
endif()
