if(TARGET entracte::sdl)
  entracte_add_tests(inspector entracte::sdl)
endif()
