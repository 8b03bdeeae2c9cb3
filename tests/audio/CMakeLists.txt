if(TARGET entracte::sdl)
  entracte_add_tests(audio entracte::sdl)
endif()
