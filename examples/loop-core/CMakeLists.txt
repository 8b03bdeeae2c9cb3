entracte_example_needs(SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR} libsdl2-dev)

add_executable(example-loop-core main.cpp)
target_compile_definitions(example-loop-core PRIVATE ENTRACTE_SDL_MAJOR=${ENTRACTE_SDL_MAJOR})
target_link_libraries(example-loop-core
  PRIVATE entracte::entracte SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR})

entracte_shell_test(example-loop-core WINDOW)
