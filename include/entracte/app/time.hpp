#pragma once

#include <cstdint>

#include <entracte/core/basics.hpp>

namespace entracte {
namespace detail {
class FrameLoop;
}

/// The runner's clock: `use<Time>()`.
class Time {
 public:
  /// How long the last frame really took. It is for showing: a game whose logic reads it does not
  /// replay.
  Duration frame_time() const { return frame_time_; }
  /// Frames a second, averaged over about half a second. It is for showing, too.
  double frame_rate() const { return frame_rate_; }

  /// The runner's ticks so far, as traces and scripts count them. They go on at any scale.
  std::uint64_t ticks() const { return ticks_; }

  /// How fast the game runs: 1 is normal, 0.25 slow motion and 0 frozen; at most 64. With a fixed
  /// step, updates keep their `dt` and come more or less often. A frozen game still gets events and
  /// is drawn, and the overlay always runs at normal speed.
  double scale() const { return suspended_ ? 1 : scale_; }
  void set_scale(double scale);
  /// Sets the scale for a stretch of unscaled time, then puts the lasting one back: a hit-stop.
  void set_scale(double scale, AnyDuration length);
  /// Ends such a stretch now.
  void restore_scale();

  /// Runs at normal speed, for a menu, until `resume_scale` or the next `set_scale`. The scale is
  /// kept, and so is what is left of a stretch.
  void suspend_scale() { suspended_ = true; }
  void resume_scale() { suspended_ = false; }

  /// The player's own factor on top of `scale`, from 0.1 to 1. The shell sets it from the
  /// game-speed option while the game is being played.
  double player_speed() const { return player_speed_; }
  void set_player_speed(double speed);

  /// Forgets the time that this frame takes, after slow work in a hook. Entering a state does this
  /// by itself.
  void resync() { resync_ = true; }

 private:
  friend class detail::FrameLoop;
  void count_frame(Duration elapsed);
  void count_down(Duration elapsed);

  Duration frame_time_{};
  double frame_rate_ = 0;
  Duration sample_time_{};
  int sample_frames_ = 0;
  std::uint64_t ticks_ = 0;
  double scale_ = 1;
  double lasting_scale_ = 1;
  double player_speed_ = 1;
  Duration scale_left_{};
  bool suspended_ = false;
  bool resync_ = false;
};

}  // namespace entracte
