entracte_example_needs(SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR} libsdl2-dev)

add_executable(example-classic-chain main.cpp)
target_compile_definitions(example-classic-chain PRIVATE ENTRACTE_SDL_MAJOR=${ENTRACTE_SDL_MAJOR})
target_link_libraries(example-classic-chain
  PRIVATE entracte::entracte SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR})

entracte_shell_test(example-classic-chain WINDOW)
