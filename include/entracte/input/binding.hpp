#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <entracte/core/event.hpp>
#include <entracte/input/buttons.hpp>

namespace entracte {

enum class Device : std::uint8_t { keyboard, mouse, gamepad, touch };

/// A turn of the mouse wheel. Each notch is one press and one release.
enum class Wheel : std::uint8_t { up, down, left, right };

/// A stick pushed one way, or a trigger. Each has a strength, and also works as a button.
enum class Analog : std::uint8_t {
  left_stick_left,
  left_stick_right,
  left_stick_up,
  left_stick_down,
  right_stick_left,
  right_stick_right,
  right_stick_up,
  right_stick_down,
  left_trigger,
  right_trigger,
};

/// One thing that a player can press: `Key::space`, `PadButton::south`, `Analog::left_stick_up`.
class Binding {
 public:
  constexpr Binding(Key key) : Binding(Kind::key, static_cast<int>(key)) {}
  constexpr Binding(MouseButton button) : Binding(Kind::mouse, static_cast<int>(button)) {}
  constexpr Binding(Wheel turn) : Binding(Kind::wheel, static_cast<int>(turn)) {}
  constexpr Binding(PadButton button) : Binding(Kind::pad, static_cast<int>(button)) {}
  constexpr Binding(Analog control) : Binding(Kind::analog, static_cast<int>(control)) {}

  /// What an event presses, judged by that event alone. Repeats give nothing, and nor does a chord
  /// with Alt or Super, or a stick or trigger that is less than two thirds of the way. A screen
  /// that says "press a key" is better served by `Input::control`.
  static std::optional<Binding> from(const Event& event);

  constexpr Device device() const {
    if (kind_ == Kind::key) return Device::keyboard;
    return kind_ == Kind::mouse || kind_ == Kind::wheel ? Device::mouse : Device::gamepad;
  }

  /// The `Key`, `MouseButton`, `Wheel`, `PadButton` or `Analog`, if it is one.
  template <class T>
  constexpr std::optional<T> as() const {
    if (kind_ != Binding(T{}).kind_) return std::nullopt;
    return static_cast<T>(code_);
  }

  friend constexpr bool operator==(Binding, Binding) = default;

 private:
  enum class Kind : std::uint8_t { key, mouse, wheel, pad, analog };
  constexpr Binding(Kind kind, int code) : kind_(kind), code_(static_cast<std::uint16_t>(code)) {}

  Kind kind_;
  std::uint16_t code_;
};

/// The name used in files: `space`, `mouse.left`, `wheel.up`, `pad.south`, `pad.left_stick_up`.
std::string to_string(Binding binding);

/// The reverse of `to_string`, as lenient as `parse_key`.
std::optional<Binding> parse_binding(std::string_view name);

}  // namespace entracte
