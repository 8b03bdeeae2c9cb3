if(TARGET entracte::kit)
  add_executable(bench-storage main.cpp)
  target_link_libraries(bench-storage PRIVATE entracte::kit)
endif()
