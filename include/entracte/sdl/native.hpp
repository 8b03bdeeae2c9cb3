#pragma once

// The SDL that the library was built with. The game's `main` stays its own on every system.

#if ENTRACTE_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#else
#ifndef SDL_MAIN_HANDLED
#define SDL_MAIN_HANDLED
#endif
#include <SDL.h>
#endif
