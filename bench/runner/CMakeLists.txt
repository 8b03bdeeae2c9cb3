if(TARGET entracte::sdl AND UNIX)
  add_executable(bench-runner main.cpp)
  target_link_libraries(bench-runner PRIVATE entracte::sdl)
endif()
