#pragma once

#include <array>

#include <entracte/core/basics.hpp>
#include <entracte/input/events.hpp>

#include "input/pad_limit.hpp"

namespace entracte::detail {

/// Finds the axes of real gamepads that rest off centre, as a worn stick, a pedal or a guitar's
/// sensor does, and has them read as centred there.
class RestingAxes {
 public:
  void connected(int pad, Duration now);
  /// What the game should get in place of the event's value.
  float value_of(const PadAxisMove& move, Duration now);

 private:
  struct Axis {
    bool seen = false;
    float rest = 0;
    float last = 0;
    Duration moved{};
  };
  struct Pad {
    Duration settles{};  ///< Until then, an axis's first report is where it rests.
    std::array<Axis, pad_axis_count> axes{};
  };

  std::array<Pad, max_pads> pads_{};
};

}  // namespace entracte::detail
