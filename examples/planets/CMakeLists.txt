entracte_example_needs_runner()

add_executable(example-planets main.cpp)
target_link_libraries(example-planets PRIVATE entracte::sdl)

entracte_script_test(example-planets tour --load-ms 0)
if(BUILD_TESTING)
  add_test(NAME example-planets-explore COMMAND example-planets --load-ms 0 --explore 15000)
endif()
