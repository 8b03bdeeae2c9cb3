#pragma once

#include <memory>

#include <entracte/core/basics.hpp>

namespace entracte::detail {

/// Real time, as the frame loop uses it.
class Clock {
 public:
  virtual ~Clock() = default;

  /// Since some fixed moment. It never goes back.
  virtual Duration now() = 0;
  /// Waits until the next frame is due at that rate. Unless `precise`, it only sleeps.
  virtual void pace(double frames_per_second, bool precise) = 0;
};

std::unique_ptr<Clock> make_real_clock();

}  // namespace entracte::detail
