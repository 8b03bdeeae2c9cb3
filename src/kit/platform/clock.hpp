#pragma once

#include <entracte/core/basics.hpp>

namespace entracte::platform {

/// Real time, as the frame loop uses it.
class Clock {
 public:
  virtual ~Clock() = default;

  /// Since some fixed moment. It never goes back.
  virtual Duration now() = 0;
  /// Waits until the next frame is due at that rate. Unless `precise`, it only sleeps.
  virtual void pace(double frames_per_second, bool precise) = 0;
};

}  // namespace entracte::platform
