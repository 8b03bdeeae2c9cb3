#pragma once

#include <entracte/sdl/options.hpp>

#include "app/app.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace entracte::detail {

/// What a layer needs to join an app. The window and the renderer outlive all that the app owns;
/// `options` lasts as long as the app.
struct Wiring {
  App& app;
  const sdl::Options& options;
  const Launch& launch;
  SDL_Window* window;      ///< A hidden one, on SDL's dummy driver, if the run is headless.
  SDL_Renderer* renderer;  ///< The software one if headless; null if the game uses OpenGL.
};

// They are called in this order, before the game's own `setup`.
void wire_storage(const Wiring& wiring);
void wire_input(const Wiring& wiring);
void wire_graphics(const Wiring& wiring);
void wire_audio(const Wiring& wiring);
void wire_ui(const Wiring& wiring);
void wire_inspector(const Wiring& wiring);

}  // namespace entracte::detail
