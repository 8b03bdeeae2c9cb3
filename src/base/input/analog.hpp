#pragma once

#include <entracte/input/binding.hpp>

namespace entracte::detail {

/// Which way of which axis an `Analog` is.
struct AxisHalf {
  Analog control;
  PadAxis axis;
  float sign;
};

/// In the order of `Analog`.
inline constexpr AxisHalf axis_halves[] = {
    {Analog::left_stick_left, PadAxis::left_x, -1},
    {Analog::left_stick_right, PadAxis::left_x, 1},
    {Analog::left_stick_up, PadAxis::left_y, -1},
    {Analog::left_stick_down, PadAxis::left_y, 1},
    {Analog::right_stick_left, PadAxis::right_x, -1},
    {Analog::right_stick_right, PadAxis::right_x, 1},
    {Analog::right_stick_up, PadAxis::right_y, -1},
    {Analog::right_stick_down, PadAxis::right_y, 1},
    {Analog::left_trigger, PadAxis::left_trigger, 1},
    {Analog::right_trigger, PadAxis::right_trigger, 1},
};

/// Stretches what lies beyond the dead zone over 0 to 1.
constexpr float beyond_dead_zone(float travel, float dead_zone) {
  if (!(travel > dead_zone)) return 0;
  return travel >= 1 ? 1 : (travel - dead_zone) / (1 - dead_zone);
}

/// NaN counts as none.
constexpr float usable_dead_zone(float fraction) {
  return fraction > 0.9f ? 0.9f : fraction > 0 ? fraction : 0;
}

}  // namespace entracte::detail
