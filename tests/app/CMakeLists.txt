if(TARGET entracte::sdl)
  entracte_add_tests(app entracte::sdl)
endif()
