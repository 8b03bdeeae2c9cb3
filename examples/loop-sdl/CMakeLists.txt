entracte_example_needs(SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR} libsdl2-dev)

add_executable(example-loop-sdl main.cpp)
target_compile_definitions(example-loop-sdl PRIVATE ENTRACTE_SDL_MAJOR=${ENTRACTE_SDL_MAJOR})
target_link_libraries(example-loop-sdl
  PRIVATE entracte::entracte SDL${ENTRACTE_SDL_MAJOR}::SDL${ENTRACTE_SDL_MAJOR})

entracte_shell_test(example-loop-sdl WINDOW)
