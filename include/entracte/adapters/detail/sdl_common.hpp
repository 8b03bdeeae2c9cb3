#pragma once

// What the translators for SDL 2 and SDL 3 share.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <entracte/input/deliver.hpp>
#include <entracte/input/pad_slots.hpp>

namespace entracte::detail::sdl_events {

struct OpenedPad {
  PadSlots::Identity identity;
  std::string name;
  PadStyle style;
};

inline std::string text(const char* maybe) { return maybe ? maybe : ""; }

inline Key key(int scancode) {
  return scancode > 0 && scancode < key_count ? static_cast<Key>(scancode) : Key::unknown;
}

// A keycode is a character, or has a high bit set.
inline char32_t symbol(std::int64_t keycode) {
  const bool prints = keycode >= ' ' && keycode != 0x7f && keycode <= 0x10ffff;
  return prints ? static_cast<char32_t>(keycode) : 0;
}

// The masks are those of both versions, under different names.
inline Modifiers modifiers(unsigned mod) {
  return {(mod & 0x0003) != 0, (mod & 0x00c0) != 0, (mod & 0x0300) != 0, (mod & 0x0c00) != 0};
}

inline std::optional<InputEvent> mouse_button(bool down, int number, Vec2 position, int clicks,
                                              bool from_touch) {
  if (number < 1 || number > mouse_button_count) return std::nullopt;
  const auto button = static_cast<MouseButton>(number - 1);
  if (down) return MouseDown{position, button, clicks, from_touch};
  return MouseUp{position, button, from_touch};
}

inline std::optional<InputEvent> pad_button(bool down, int number, int device) {
  if (number >= pad_button_count) return std::nullopt;
  if (down) return PadDown{static_cast<PadButton>(number), device};
  return PadUp{static_cast<PadButton>(number), device};
}

inline std::optional<InputEvent> pad_axis(int number, int value, int device) {
  if (number >= pad_axis_count) return std::nullopt;
  const float scaled = static_cast<float>(value) / (value < 0 ? 32768.0f : 32767.0f);
  return PadAxisMove{static_cast<PadAxis>(number), scaled, device};
}

}  // namespace entracte::detail::sdl_events
