if(TARGET entracte::glfw)
  add_executable(entracte-demo-glfw main.cpp)
  target_link_libraries(entracte-demo-glfw PRIVATE limelight entracte::glfw)
endif()
