#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <entracte/core/stack.hpp>

namespace entracte {

/// A recording of this game that plays inside it, as an attract mode needs. It runs a second copy
/// of the game, so `setup` is called again. That copy is silent and touches no file.
class Playback {
 public:
  virtual ~Playback() = default;

  /// Plays one tick. False once the recording has ended, or could not go on.
  virtual bool advance() = 0;
  /// Draws the copy's picture, from a state's `on_draw`.
  virtual void draw(const Frame& frame) = 0;
  /// The copy's stack, to look at. Null if it could not start.
  virtual Stack* stack() = 0;
  /// Why it could not start or has diverged, or an empty string.
  virtual std::string error() const = 0;
};

/// Starts recordings: `use<Playbacks>()`. A copy that is being played back has none.
class Playbacks {
 public:
  virtual ~Playbacks() = default;

  /// `file` is what `--record` wrote; its path is UTF-8. The result must not outlive the game's
  /// states.
  virtual std::unique_ptr<Playback> start(std::string_view file) = 0;
};

}  // namespace entracte
