#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace entracte {

// clang-format off
/// A position on the keyboard, named after what a US layout prints there. `Key::w` is the key
/// above `Key::s` on every layout. The values are USB HID usages, as SDL's scancodes are.
enum class Key : std::uint16_t {
  unknown = 0,
  a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit1 = 30, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
  enter = 40, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
  semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
  f1 = 58, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  print_screen = 70, scroll_lock, pause, insert, home, page_up, del, end, page_down,
  right = 79, left, down, up,
  num_lock = 83, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
  keypad1 = 89, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0,
  keypad_period = 99, iso_backslash, menu,
  keypad_equals = 103, f13, f14, f15, f16, f17, f18, f19, f20, f21, f22, f23, f24,
  left_ctrl = 224, left_shift, left_alt, left_super, right_ctrl, right_shift, right_alt, right_super,
};

enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

/// A gamepad button, by position: `south` is A on an Xbox pad and Cross on a PlayStation pad.
enum class PadButton : std::uint8_t {
  south, east, west, north, back, guide, start, left_stick, right_stick,
  left_shoulder, right_shoulder, up, down, left, right,
  misc, paddle1, paddle2, paddle3, paddle4, touchpad,
};
// clang-format on

/// Sticks run from -1 (left, up) to 1 (right, down), triggers from 0 to 1.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// What is printed on a gamepad's buttons.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

/// Every value of each enumeration is below its count.
inline constexpr int key_count = 512;
inline constexpr int mouse_button_count = 5;
inline constexpr int pad_button_count = 21;
inline constexpr int pad_axis_count = 6;

/// The name used in files and scripts: `a`, `1`, `page_up`, `delete`, `south`, `left_x`. A key with
/// no name of its own gives its number, as in `key135`.
std::string to_string(Key key);
std::string to_string(MouseButton button);
std::string to_string(PadButton button);
std::string to_string(PadAxis axis);

/// The reverse of `to_string`. Letter case is ignored, and so are spaces, `_` and `-` inside a
/// name. Usual aliases such as `return`, `esc`, `shift` and `dpad_up` are understood.
std::optional<Key> parse_key(std::string_view name);
std::optional<MouseButton> parse_mouse_button(std::string_view name);
std::optional<PadButton> parse_pad_button(std::string_view name);
std::optional<PadAxis> parse_pad_axis(std::string_view name);

/// The character that a US layout has on a key, without Shift; 0 if the key prints none.
char32_t us_symbol(Key key);

/// The key that a key of the keypad stands for with Num Lock off: `Key::down` for `Key::keypad2`.
/// Any other key gives itself.
Key keypad_twin(Key key);

}  // namespace entracte
