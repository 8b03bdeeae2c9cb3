#include "input/devices.hpp"

#include <algorithm>
#include <cmath>

#include "input/analog.hpp"

namespace entracte::detail {
namespace {

// How far beyond its dead zone a stick counts as a button. The gap keeps a trembling thumb from
// pressing it again and again.
constexpr float press_travel = 0.4f;
constexpr float release_travel = 0.25f;

// The tangent of 36 degrees: a stick nearer than that to one axis does not press along the other.
constexpr float least_slant = 0.72f;

constexpr float most_notches_at_once = 32;

float within(float value, float limit) {
  return std::isnan(value) ? 0 : std::clamp(value, -limit, limit);
}

}  // namespace

bool is_device_event(const Event& event) {
  switch (type_of(event)->hash) {
    case type_info<KeyDown>.hash:
    case type_info<KeyUp>.hash:
    case type_info<MouseMove>.hash:
    case type_info<MouseDown>.hash:
    case type_info<MouseUp>.hash:
    case type_info<MouseWheel>.hash:
    case type_info<TouchDown>.hash:
    case type_info<TouchMove>.hash:
    case type_info<TouchUp>.hash:
    case type_info<PadDown>.hash:
    case type_info<PadUp>.hash:
    case type_info<PadAxisMove>.hash:
    case type_info<PadConnected>.hash:
    case type_info<PadDisconnected>.hash:
    case type_info<FocusChanged>.hash:
    case type_info<Suspending>.hash: return true;
    default: return false;
  }
}

void Devices::apply(const Event& event, Changes& changes) {
  changes.pressed.clear();
  changes.released.clear();
  if (const auto* key_down = event.get<KeyDown>()) {
    if (!key_down->repeat && key_down->key != Key::unknown) press({key_down->key}, changes);
  } else if (const auto* key_up = event.get<KeyUp>()) {
    release({key_up->key}, changes);
  } else if (const auto* mouse_move = event.get<MouseMove>()) {
    pointer_ = mouse_move->position;
  } else if (const auto* mouse_down = event.get<MouseDown>()) {
    pointer_ = mouse_down->position;
    press({mouse_down->button}, changes);
  } else if (const auto* mouse_up = event.get<MouseUp>()) {
    pointer_ = mouse_up->position;
    release({mouse_up->button}, changes);
  } else if (const auto* wheel = event.get<MouseWheel>()) {
    turn(wheel_.y, wheel->scroll.y, Wheel::up, Wheel::down, changes);
    turn(wheel_.x, wheel->scroll.x, Wheel::right, Wheel::left, changes);
  } else if (const auto* touch_down = event.get<TouchDown>()) {
    pointer_ = touch_down->position;
  } else if (const auto* touch_move = event.get<TouchMove>()) {
    pointer_ = touch_move->position;
  } else if (const auto* pad_down = event.get<PadDown>()) {
    if (!is_pad(pad_down->pad)) return;
    pads_[pad_down->pad].connected = true;
    press({pad_down->button, pad_down->pad}, changes);
  } else if (const auto* pad_up = event.get<PadUp>()) {
    release({pad_up->button, pad_up->pad}, changes);
  } else if (const auto* axis = event.get<PadAxisMove>()) {
    move(*axis, changes);
  } else if (const auto* plugged = event.get<PadConnected>()) {
    if (is_pad(plugged->pad)) pads_[plugged->pad] = {true, plugged->style};
    release_all(plugged->pad, changes);
  } else if (const auto* unplugged = event.get<PadDisconnected>()) {
    if (is_pad(unplugged->pad)) pads_[unplugged->pad].connected = false;
    release_all(unplugged->pad, changes);
  } else if (const auto* focus = event.get<FocusChanged>()) {
    if (!focus->focused) release_all(std::nullopt, changes);
  } else if (event.is<Suspending>()) {
    release_all(std::nullopt, changes);
  }
}

bool Devices::is_down(const Press& press) const {
  return std::ranges::find(down_, press.serial, &Press::serial) != down_.end();
}

bool Devices::only_leans(Control control) const {
  const auto half = control.binding.as<Analog>();
  if (!half || *half >= Analog::left_trigger) return false;
  const auto axis = static_cast<std::size_t>(axis_halves[static_cast<int>(*half)].axis);
  const auto& axes = pads_[control.pad].axes;
  return std::abs(axes[axis].value) < least_slant * std::abs(axes[axis ^ 1].value);
}

void Devices::press(Control control, Changes& changes) {
  // A control that goes down twice had its release lost.
  release(control, changes);
  down_.push_back({control, ++serial_});
  changes.pressed.push_back(down_.back());
}

void Devices::release(Control control, Changes& changes) {
  const auto found = std::ranges::find(down_, control, &Press::control);
  if (found == down_.end()) return;
  changes.released.push_back(*found);
  down_.erase(found);
}

void Devices::release_all(std::optional<int> only_pad, Changes& changes) {
  std::erase_if(down_, [&](const Press& each) {
    const bool on_pad = each.control.binding.device() == Device::gamepad;
    if (only_pad && !(on_pad && each.control.pad == *only_pad)) return false;
    changes.released.push_back(each);
    return true;
  });
  for (int number = 0; number < max_pads; ++number) {
    if (!only_pad || number == *only_pad) pads_[number].axes = {};
  }
}

void Devices::move(const PadAxisMove& event, Changes& changes) {
  const int axis = static_cast<int>(event.axis);
  if (!is_pad(event.pad) || axis >= pad_axis_count) return;
  const float value = within(event.value, 1);
  pads_[event.pad].connected = true;
  pads_[event.pad].axes[axis] = {value, ++serial_};
  for (const AxisHalf& half : axis_halves) {
    if (half.axis != event.axis) continue;
    const Control control{half.control, event.pad};
    const float travel = beyond_dead_zone(half.sign * value, dead_zone);
    const bool was_down = std::ranges::find(down_, control, &Press::control) != down_.end();
    if (travel >= press_travel && !was_down) press(control, changes);
    if (travel < release_travel) release(control, changes);
  }
}

void Devices::turn(float& owed, float notches, Wheel positive, Wheel negative, Changes& changes) {
  if (owed * notches < 0) owed = 0;
  owed += within(notches, most_notches_at_once);
  const int whole = static_cast<int>(owed);
  owed -= static_cast<float>(whole);
  for (int i = 0; i < std::abs(whole); ++i) {
    const Press notch{{whole > 0 ? positive : negative}, ++serial_};
    changes.pressed.push_back(notch);
    changes.released.push_back(notch);
  }
}

}  // namespace entracte::detail
