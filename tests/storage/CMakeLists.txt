if(TARGET entracte::sdl)
  entracte_add_tests(storage entracte::sdl)
endif()
