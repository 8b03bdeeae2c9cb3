#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <entracte/core/event.hpp>
#include <entracte/input/binding.hpp>
#include <entracte/input/events.hpp>

#include "input/pad_limit.hpp"

namespace entracte::detail {

/// A binding on one particular device.
struct Control {
  Binding binding;
  int pad = 0;  ///< 0 for the keyboard and mouse.

  friend bool operator==(Control, Control) = default;
};

/// One going-down of a control. No two share a serial number.
struct Press {
  Control control;
  std::uint64_t serial;
};

/// What one event did to the controls.
struct Changes {
  std::vector<Press> pressed;
  std::vector<Press> released;
};

/// True for the events that `Devices` or the owed releases depend on.
bool is_device_event(const Event& event);

/// The state of the keyboard, mouse and gamepads, as the events tell it. It knows nothing of
/// actions or states.
class Devices {
 public:
  struct Reading {
    float value = 0;
    std::uint64_t serial = 0;  ///< Of the event that set it.
  };
  struct Pad {
    bool connected = false;
    PadStyle style = PadStyle::xbox;
    std::array<Reading, pad_axis_count> axes{};
  };

  /// Follows an event and says what it changed, in `changes`.
  void apply(const Event& event, Changes& changes);

  bool is_down(const Press& press) const;
  /// Whether it is a stick that leans this way, but points much more along its other axis.
  bool only_leans(Control control) const;
  const std::vector<Press>& down() const { return down_; }
  const Pad& pad(int number) const { return pads_[number]; }
  Vec2 pointer() const { return pointer_; }
  /// The highest serial number so far.
  std::uint64_t serial() const { return serial_; }

  float dead_zone = 0.2f;

 private:
  void press(Control control, Changes& changes);
  void release(Control control, Changes& changes);
  void release_all(std::optional<int> only_pad, Changes& changes);
  void move(const PadAxisMove& event, Changes& changes);
  void turn(float& owed, float notches, Wheel positive, Wheel negative, Changes& changes);

  std::vector<Press> down_;
  std::array<Pad, max_pads> pads_{};
  Vec2 pointer_;
  Vec2 wheel_;  ///< Fractions of a notch, from touchpads.
  std::uint64_t serial_ = 0;
};

}  // namespace entracte::detail
