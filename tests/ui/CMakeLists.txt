if(TARGET entracte::sdl)
  entracte_add_tests(ui entracte::sdl)
endif()
