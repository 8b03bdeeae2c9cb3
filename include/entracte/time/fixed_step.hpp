#pragma once

#include <cstdint>

#include <entracte/core/basics.hpp>

namespace entracte {

/// A value outside its range is reported on stderr and replaced by the default.
struct FixedStepOptions {
  /// From 1 to 1,000,000.
  int ticks_per_second = 60;
  /// At least 1. Time beyond this is forgotten, so a game that cannot keep up slows down.
  int max_ticks_per_frame = 8;
  /// Gives a display that runs at nearly the tick rate, or a whole fraction of it, the same number
  /// of ticks every frame. The price is that ticks may drift from the clock by up to 0.5%.
  bool snap = true;
};

/// Turns the time between frames into a number of equal ticks.
///
///     for (int n = step.advance(elapsed); n > 0; --n) stack.update(step.step());
///     stack.draw(step.alpha());
class FixedStep {
 public:
  FixedStep();
  explicit FixedStep(FixedStepOptions options);

  /// How many ticks to run now. Negative time counts as zero.
  int advance(Duration elapsed);
  /// The same for a clock that counts in fractions, such as `std::chrono::duration<double>`.
  template <class Rep, class Period>
    requires std::is_floating_point_v<Rep>
  int advance(std::chrono::duration<Rep, Period> elapsed) {
    return advance(Duration(AnyDuration(elapsed)));
  }

  /// Call it after a long load: the next `advance` gives one tick, whatever has elapsed.
  void resync();

  /// The length of a tick, rounded up to a whole nanosecond. `advance` uses the exact length.
  Duration step() const;

  /// How much of the next tick has passed, from 0 to 1, for interpolation.
  float alpha() const;

 private:
  std::int64_t snapped(std::int64_t elapsed);

  FixedStepOptions options_;
  // Both in billionths of a tick, in which a nanosecond is a whole number at any rate.
  std::int64_t phase_ = 0;
  std::int64_t debt_ = 0;
  bool resync_ = false;
};

}  // namespace entracte
