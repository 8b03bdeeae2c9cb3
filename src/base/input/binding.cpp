#include <entracte/input/binding.hpp>

#include <iterator>

#include <entracte/input/events.hpp>

#include "input/analog.hpp"
#include "input/names.hpp"

namespace entracte {
namespace {

constexpr std::string_view wheel_names[] = {"up", "down", "left", "right"};
constexpr std::string_view analog_names[] = {
    "left_stick_left",  "left_stick_right",  "left_stick_up",  "left_stick_down",
    "right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down",
    "left_trigger",     "right_trigger"};

template <class T, std::size_t N>
std::string name_at(const std::string_view (&names)[N], T value) {
  const auto index = static_cast<std::size_t>(value);
  return index < N ? std::string(names[index]) : std::string();
}

template <class T, std::size_t N>
std::optional<Binding> binding_named(const std::string_view (&names)[N], std::string_view name) {
  for (std::size_t i = 0; i < N; ++i) {
    if (detail::fold_input_name(names[i]) == name) return static_cast<T>(i);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Binding> Binding::from(const Event& event) {
  if (const auto* key = event.get<KeyDown>()) {
    const bool chord = (key->mods.alt || key->mods.super) && key->key < Key::left_ctrl;
    if (!key->repeat && !chord && key->key != Key::unknown) return key->key;
  } else if (const auto* click = event.get<MouseDown>()) {
    if (!click->from_touch) return click->button;
  } else if (const auto* wheel = event.get<MouseWheel>()) {
    if (wheel->scroll.y != 0) return wheel->scroll.y > 0 ? Wheel::up : Wheel::down;
    if (wheel->scroll.x != 0) return wheel->scroll.x > 0 ? Wheel::right : Wheel::left;
  } else if (const auto* button = event.get<PadDown>()) {
    return button->button;
  } else if (const auto* move = event.get<PadAxisMove>()) {
    for (const detail::AxisHalf& half : detail::axis_halves) {
      if (half.axis == move->axis && half.sign * move->value >= 2.0f / 3) return half.control;
    }
  }
  return std::nullopt;
}

std::string to_string(Binding binding) {
  if (const auto key = binding.as<Key>()) return to_string(*key);
  if (const auto button = binding.as<MouseButton>()) return "mouse." + to_string(*button);
  if (const auto turn = binding.as<Wheel>()) return "wheel." + name_at(wheel_names, *turn);
  if (const auto button = binding.as<PadButton>()) return "pad." + to_string(*button);
  return "pad." + name_at(analog_names, *binding.as<Analog>());
}

std::optional<Binding> parse_binding(std::string_view name) {
  const std::string folded = detail::fold_input_name(name);
  const auto dot = folded.find('.');
  if (dot == std::string::npos || dot == 0) {
    const auto key = parse_key(folded);
    if (key && *key != Key::unknown) return *key;
    return std::nullopt;
  }
  const std::string_view device = std::string_view(folded).substr(0, dot);
  const std::string_view control = std::string_view(folded).substr(dot + 1);
  if (device == "mouse") return parse_mouse_button(control);
  if (device == "wheel") return binding_named<Wheel>(wheel_names, control);
  if (device != "pad") return std::nullopt;
  if (const auto button = parse_pad_button(control)) return *button;
  return binding_named<Analog>(analog_names, control);
}

}  // namespace entracte
