if(TARGET entracte::sdl)
  add_executable(example-cutscene main.cpp)
  target_link_libraries(example-cutscene PRIVATE entracte::sdl)
  if(BUILD_TESTING)
    add_test(NAME example-cutscene
      COMMAND example-cutscene --headless --script ${CMAKE_CURRENT_SOURCE_DIR}/play.script)
  endif()
endif()
