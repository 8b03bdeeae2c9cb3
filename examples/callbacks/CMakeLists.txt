entracte_example_needs_runner()
if(ENTRACTE_SDL_MAJOR EQUAL 2)
  return() # It has no main callbacks.
endif()

add_executable(example-callbacks main.cpp)
target_link_libraries(example-callbacks PRIVATE entracte::sdl)

entracte_shell_test(example-callbacks WINDOW)
