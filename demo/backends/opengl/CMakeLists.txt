if(TARGET entracte::sdl)
  add_executable(entracte-demo-opengl main.cpp)
  target_link_libraries(entracte-demo-opengl PRIVATE limelight entracte::sdl)
endif()
