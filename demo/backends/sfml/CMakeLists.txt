if(TARGET entracte::sfml)
  add_executable(entracte-demo-sfml main.cpp)
  target_link_libraries(entracte-demo-sfml PRIVATE limelight entracte::sfml)
endif()
