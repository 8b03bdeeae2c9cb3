#pragma once

#include <array>
#include <cstddef>

#include <entracte/core/basics.hpp>

namespace entracte::detail {

/// What pacing needs of the machine. Tests supply a virtual one.
class PaceClock {
 public:
  virtual ~PaceClock() = default;
  virtual Duration now() = 0;
  /// Sleeps for about that long, usually a little longer.
  virtual void sleep(Duration time) = 0;
};

/// The logic of `Pacer`: when each frame is due, and how early to wake for it.
class PaceKeeper {
 public:
  PaceKeeper(double frames_per_second, Duration now);
  void wait(PaceClock& clock);

 private:
  Duration next_deadline();
  Duration wake_margin() const;

  Duration period_;
  double period_fraction_;  // Of a nanosecond, so that the rate is exact.
  double fraction_owed_ = 0;
  Duration beat_;  // When the last frame was due, on the even grid.
  Duration last_return_;

  std::array<Duration, 32> oversleeps_{};  // The latest ones, in a ring.
  std::size_t sleeps_ = 0;
};

}  // namespace entracte::detail
