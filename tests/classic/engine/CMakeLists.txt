entracte_add_tests(engine entracte::sdl)
