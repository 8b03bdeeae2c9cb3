#pragma once

#include <cstdint>

#include <entracte/time/fixed_step.hpp>

namespace entracte::detail {

/// Decides how many ticks each frame runs, and how long they are.
class Schedule {
 public:
  Schedule(FixedStepOptions options, bool variable);

  /// Takes the time since the last frame.
  void begin_frame(Duration elapsed);
  /// A frame that runs exactly `ticks` whole steps, whatever the clock says.
  void begin_exact_frame(int ticks);

  bool due() const { return ticks_ > 0 || budget_ > Duration::zero(); }
  /// How long the tick that is due would be.
  Duration next_dt() const;
  /// That tick has run. Only a replay gives it another length.
  void ran(Duration dt);
  /// Gives up the rest of this frame's ticks.
  void drop_rest();

  /// A state has entered: if that makes a frame long, the extra time is not handed on.
  void state_entered() { wary_frames_ = 2; }
  /// The next frame runs one tick.
  void resync() { resync_ = true; }

  Duration step() const { return fixed_.step(); }
  float alpha() const { return alpha_; }

 private:
  FixedStep fixed_;
  bool variable_;
  int max_ticks_;
  int ticks_ = 0;
  Duration budget_{};
  Duration usual_elapsed_;
  float alpha_ = 1;
  int wary_frames_ = 0;
  bool resync_ = true;
};

}  // namespace entracte::detail
