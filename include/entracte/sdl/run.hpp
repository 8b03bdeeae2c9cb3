#pragma once

#include <utility>

#include <entracte/host.hpp>
#include <entracte/sdl/options.hpp>

union SDL_Event;

namespace entracte::sdl {

/// The same game on SDL, which opens its window. Its states can use `SDL_Window` and
/// `SDL_Renderer`, also under a test `Driver`.
Program on_sdl(const Program& program);

/// `entracte::program`, on SDL.
template <class S, class... Args>
Program program(const Options& options, Args&&... args) {
  return on_sdl(entracte::program<S>(options, std::forward<Args>(args)...));
}

/// A `Host` that opens its window with SDL, for a program whose loop belongs to someone else:
/// SDL3's main callbacks, or a browser. Each `frame` is presented too.
class Runner : public entracte::Host {
 public:
  explicit Runner(const Program& program, int argc = 0, const char* const* argv = nullptr);

  /// Takes an event that was polled elsewhere, as in `SDL_AppEvent`. From the first call on,
  /// `frame` leaves SDL's queue to the caller.
  void handle(const SDL_Event& event);
};

/// Runs a game until it ends, and gives the status for `main` to return. An exception from a hook
/// ends the game in good order, and then reaches the caller. In a browser it does not return once
/// the game has started, and what `main` has declared stays alive.
int run(const Program& program, int argc = 0, const char* const* argv = nullptr);

/// Runs a game that starts with `S(args...)`. With `argc` and `argv` it takes the standard flags,
/// which `--help` lists.
template <class S, class... Args>
int run(const Options& options = {}, int argc = 0, const char* const* argv = nullptr,
        Args&&... args) {
  auto first = detail::first_state<S, Args...>(std::forward<Args>(args)...);
  return run(detail::make_program(options, std::move(first)), argc, argv);
}

}  // namespace entracte::sdl
