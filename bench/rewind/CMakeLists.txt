if(TARGET limelight)
  add_executable(bench-rewind main.cpp)
  target_link_libraries(bench-rewind PRIVATE limelight)
endif()
