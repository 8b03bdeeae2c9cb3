// The part of Actions that names controls for the player.

#include <algorithm>
#include <utility>

#include <entracte/input/actions.hpp>
#include <entracte/input/utf8.hpp>

#include "input/hub.hpp"

namespace entracte {
namespace {

// Keycaps show capitals. This covers the Latin, Greek, Cyrillic and Armenian layouts.
char32_t capital_of(char32_t c) {
  const auto in = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (c == 0xf7 || c == 0x131 || c == 0x3c2) return c;  // The sign ÷, dotless i, final sigma.
  if (in('a', 'z') || in(0xe0, 0xfe) || in(0x3b1, 0x3c9) || in(0x430, 0x44f)) return c - 0x20;
  if (in(0x450, 0x45f)) return c - 0x50;
  if (in(0x561, 0x586)) return c - 0x30;
  if (in(0x100, 0x137) || in(0x14a, 0x177) || in(0x218, 0x21b) || in(0x490, 0x4bf)) return c & ~1u;
  if (in(0x139, 0x148) || in(0x179, 0x17e)) return c % 2 == 0 ? c - 1 : c;
  return c;
}

// "left_stick_up" becomes "Left Stick Up".
std::string title_case(std::string name) {
  std::ranges::replace(name, '_', ' ');
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (i == 0 || name[i - 1] == ' ') name[i] = static_cast<char>(capital_of(name[i]));
  }
  return name;
}

std::string key_label(const detail::InputHub& hub, Key key) {
  // Layouts that need Shift for digits still print them on the keys.
  const bool digit = key >= Key::digit1 && key <= Key::digit0;
  const bool prints = (us_symbol(key) != 0 && key != Key::space) || key == Key::iso_backslash;
  if (prints && !digit) {
    char32_t symbol = hub.layout ? hub.layout(key) : 0;
    if (symbol == 0) symbol = hub.symbols_seen[static_cast<std::size_t>(key)];
    if (symbol == 0) symbol = key == Key::iso_backslash ? U'<' : us_symbol(key);
    return detail::encode_symbol(capital_of(symbol));
  }
  if (key == Key::escape) return "Esc";
  if (key == Key::keypad_enter) return "Num Enter";
  if (key == Key::keypad_equals) return "Num =";
  if (key >= Key::keypad_divide && key <= Key::keypad_period) {
    constexpr std::string_view marks = "/*-+ 1234567890.";
    return std::string("Num ") +
           marks[static_cast<int>(key) - static_cast<int>(Key::keypad_divide)];
  }
  return title_case(to_string(key));
}

std::string pad_label(Binding binding, PadStyle style) {
  struct Row {
    Binding binding;
    std::string_view printed[3];  ///< In the order of `PadStyle`.
  };
  static constexpr Row rows[] = {
      {PadButton::south, {"A", "Cross", "B"}},
      {PadButton::east, {"B", "Circle", "A"}},
      {PadButton::west, {"X", "Square", "Y"}},
      {PadButton::north, {"Y", "Triangle", "X"}},
      {PadButton::back, {"Back", "Share", "Minus"}},
      {PadButton::guide, {"Guide", "PS", "Home"}},
      {PadButton::start, {"Start", "Options", "Plus"}},
      {PadButton::left_stick, {"LS", "L3", "LS"}},
      {PadButton::right_stick, {"RS", "R3", "RS"}},
      {PadButton::left_shoulder, {"LB", "L1", "L"}},
      {PadButton::right_shoulder, {"RB", "R1", "R"}},
      {PadButton::misc, {"Share", "Mute", "Capture"}},
      {Analog::left_trigger, {"LT", "L2", "ZL"}},
      {Analog::right_trigger, {"RT", "R2", "ZR"}},
  };
  for (const Row& row : rows) {
    if (row.binding == binding) {
      return std::string(row.printed[style <= PadStyle::nintendo ? static_cast<int>(style) : 0]);
    }
  }
  const auto button = binding.as<PadButton>();
  const bool dpad = button && *button >= PadButton::up && *button <= PadButton::right;
  return (dpad ? "D-pad " : "") + title_case(to_string(binding).substr(sizeof "pad." - 1));
}

}  // namespace

std::string Actions::label(Binding binding, int player) const {
  if (!hub_->check_player(player, true)) player = any_player;
  if (const auto key = binding.as<Key>()) return key_label(*hub_, *key);
  if (const auto button = binding.as<MouseButton>()) {
    const std::string name = title_case(to_string(*button));
    return *button <= MouseButton::right ? name + " Click" : "Mouse " + name;
  }
  if (binding.as<Wheel>())
    return "Wheel " + title_case(to_string(binding).substr(sizeof "wheel." - 1));
  return pad_label(binding, pad_style(player));
}

std::string Actions::prompt(std::string_view action, int player) const {
  const std::optional<Binding> binding = prompt_binding(action, player);
  return binding ? label(*binding, player) : std::string();
}

Binding Actions::as_marked(std::string_view action, Binding binding, int player) const {
  const auto index = hub_->find(action, player);
  return index ? hub_->as_marked(*index, binding, hub_->pad_in_hand(player)) : binding;
}

std::optional<Binding> Actions::prompt_binding(std::string_view action, int player) const {
  const auto index = hub_->find(action, player);
  if (!index) return {};
  const detail::ActionBindings& bound = hub_->actions[*index];
  const bool on_pad = last_device(player) == Device::gamepad;
  const auto* own =
      on_pad ? hub_->pad_bindings(*index, hub_->pad_in_hand(player), player) : nullptr;
  if (!own) own = &bound.current[std::max(player, 0)];

  // The keyboard and mouse count as one device, or the prompts would flicker between them.
  for (const bool any_device : {false, true}) {
    for (const detail::BindingList* list : {own, &bound.fallbacks}) {
      for (const Binding binding : *list) {
        const bool for_pad = binding.device() == Device::gamepad;
        // The fallback keys are player 0's.
        if (!for_pad && list != own && player > 0) continue;
        if (any_device || for_pad == on_pad) return as_marked(action, binding, player);
      }
    }
  }
  return {};
}

void Actions::set_layout(std::function<char32_t(Key)> symbol_of) {
  hub_->layout = std::move(symbol_of);
  ++hub_->revision;
}

}  // namespace entracte
