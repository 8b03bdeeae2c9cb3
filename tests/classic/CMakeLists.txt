entracte_add_tests(chain)
if(TARGET entracte::sdl)
  add_subdirectory(engine)
endif()
