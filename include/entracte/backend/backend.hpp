#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include <entracte/app/program.hpp>
#include <entracte/backend/audio_output.hpp>
#include <entracte/backend/platform.hpp>
#include <entracte/backend/renderer.hpp>

namespace entracte::backend {

/// What a game runs on. Each may be null. The host lets go of them in reverse order, after the last
/// state has gone.
struct Parts {
  /// Without one, the window has the logical size, and events come through `Host::events`.
  std::shared_ptr<Platform> platform{};
  /// Without one there is no `Canvas`, and so no menus or screens.
  std::shared_ptr<Renderer> renderer{};
  /// Without one the game is silent.
  std::shared_ptr<AudioOutput> audio{};
};

/// The game cannot start. The message says why and what to do; a `Host` prints it, and its exit
/// code is 1.
class StartError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A way to get the parts.
struct Backend {
  /// For `--version`, such as "SDL2".
  std::string name{};
  /// The type that the platform gives to `send_raw`, such as "SDL_Event". It is for messages.
  std::string raw_event{};
  /// The game has made the window. The host then leaves its size and mode alone until the player
  /// chooses others, and the game presents each frame.
  bool borrows_window = false;
  /// Called for each start of the game, after the flags have been read. It may throw `StartError`.
  /// If it gives no platform and no renderer for a `headless` run, the host draws in memory.
  std::function<Parts(const ProgramOptions& options, bool headless)> open{};
  /// A stack that the game had before it started, as a classic engine has. The host runs that one,
  /// with its `Actions` and error handler, and goes on while it is empty. It serves for one start.
  /// Let go of it before the host is destroyed, since it must not outlive the host's services.
  std::shared_ptr<Stack> stack{};
};

/// The same game on that back end, for a `Host` or a `Driver`.
Program with_backend(const Program& program, Backend backend);

}  // namespace entracte::backend
