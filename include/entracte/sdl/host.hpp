#pragma once

#include <entracte/host.hpp>

struct SDL_Window;
union SDL_Event;

namespace entracte::sdl {

/// A `Host` in a window that the game has made. It draws with that window's renderer or, if it has
/// none, with the current OpenGL context.
///
///     sdl::Host host(window, program<Title>({.title = "Mine"}), argc, argv);
///     while (host.running()) {
///       for (SDL_Event event; SDL_PollEvent(&event);) host.handle(event);
///       host.frame();
///       SDL_RenderPresent(renderer);
///     }
///
/// After each frame the renderer's target, logical size, scale, viewport, clip, colour and blending
/// are as the game left them. Once the loop is over, the game may destroy its renderer and window,
/// and call `SDL_Quit`, while the host is still there. An OpenGL context must outlive the host.
class Host : public entracte::Host {
 public:
  Host(SDL_Window* window, const Program& program, int argc = 0, const char* const* argv = nullptr);

  /// Takes an event that the game has polled, as SDL gave it. From the first call on, `frame`
  /// leaves SDL's queue to the game; until then, it polls.
  void handle(const SDL_Event& event);
};

}  // namespace entracte::sdl
