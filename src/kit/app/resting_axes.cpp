#include "app/resting_axes.hpp"

#include <chrono>
#include <cmath>
#include <utility>

namespace entracte::detail {
namespace {

constexpr Duration settling_time = std::chrono::milliseconds(250);
constexpr float near_centre = 0.2f;
constexpr float near_rest = 0.25f;

}  // namespace

void RestingAxes::connected(int pad, Duration now) {
  if (is_pad(pad)) pads_[pad] = {now + settling_time};
}

float RestingAxes::value_of(const PadAxisMove& move, Duration now) {
  const auto index = static_cast<std::size_t>(move.axis);
  if (!is_pad(move.pad) || index >= pad_axis_count) return move.value;
  Axis& axis = pads_[move.pad].axes[index];
  if (!std::exchange(axis.seen, true)) {
    if (now < pads_[move.pad].settles && std::abs(move.value) > near_centre) axis.rest = move.value;
  } else if (std::abs(axis.last) <= near_centre && now - axis.moved > settling_time) {
    axis.rest = 0;  // It has stayed in the middle, so it was only held when the pad came.
  }
  if (std::abs(axis.last) > near_centre) axis.moved = now;
  axis.last = move.value;
  return axis.rest != 0 && std::abs(move.value - axis.rest) < near_rest ? 0 : move.value;
}

}  // namespace entracte::detail
