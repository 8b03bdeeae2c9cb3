#include "input/names.hpp"

#include <charconv>
#include <span>

#include <entracte/input/buttons.hpp>

namespace entracte {
namespace {

template <class T>
struct Named {
  T value;
  std::string_view name;
};

// In each table, a value's first name is the one that is written. The others are aliases.
// clang-format off
constexpr Named<Key> key_names[] = {
    {Key::unknown, "unknown"}, {Key::enter, "enter"}, {Key::escape, "escape"},
    {Key::backspace, "backspace"}, {Key::tab, "tab"}, {Key::space, "space"}, {Key::minus, "minus"},
    {Key::equals, "equals"}, {Key::left_bracket, "left_bracket"},
    {Key::right_bracket, "right_bracket"}, {Key::backslash, "backslash"},
    {Key::semicolon, "semicolon"}, {Key::apostrophe, "apostrophe"}, {Key::grave, "grave"},
    {Key::comma, "comma"}, {Key::period, "period"}, {Key::slash, "slash"},
    {Key::caps_lock, "caps_lock"}, {Key::print_screen, "print_screen"},
    {Key::scroll_lock, "scroll_lock"}, {Key::pause, "pause"}, {Key::insert, "insert"},
    {Key::home, "home"}, {Key::page_up, "page_up"}, {Key::del, "delete"}, {Key::end, "end"},
    {Key::page_down, "page_down"}, {Key::right, "right"}, {Key::left, "left"}, {Key::down, "down"},
    {Key::up, "up"}, {Key::num_lock, "num_lock"}, {Key::keypad_divide, "keypad_divide"},
    {Key::keypad_multiply, "keypad_multiply"}, {Key::keypad_minus, "keypad_minus"},
    {Key::keypad_plus, "keypad_plus"}, {Key::keypad_enter, "keypad_enter"},
    {Key::keypad0, "keypad0"}, {Key::keypad_period, "keypad_period"},
    {Key::iso_backslash, "iso_backslash"}, {Key::menu, "menu"},
    {Key::keypad_equals, "keypad_equals"}, {Key::left_ctrl, "left_ctrl"},
    {Key::left_shift, "left_shift"}, {Key::left_alt, "left_alt"}, {Key::left_super, "left_super"},
    {Key::right_ctrl, "right_ctrl"}, {Key::right_shift, "right_shift"},
    {Key::right_alt, "right_alt"}, {Key::right_super, "right_super"},
    {Key::enter, "return"}, {Key::escape, "esc"}, {Key::space, "spacebar"}, {Key::del, "del"},
    {Key::insert, "ins"}, {Key::page_up, "pgup"}, {Key::page_down, "pgdn"},
    {Key::left_ctrl, "ctrl"}, {Key::left_ctrl, "control"}, {Key::left_shift, "shift"},
    {Key::left_alt, "alt"}, {Key::left_super, "super"}, {Key::left_ctrl, "lctrl"},
    {Key::left_shift, "lshift"}, {Key::left_alt, "lalt"}, {Key::right_ctrl, "rctrl"},
    {Key::right_shift, "rshift"}, {Key::right_alt, "ralt"}, {Key::left, "left_arrow"},
    {Key::right, "right_arrow"}, {Key::up, "up_arrow"}, {Key::down, "down_arrow"},
};

constexpr Named<MouseButton> mouse_button_names[] = {
    {MouseButton::left, "left"}, {MouseButton::middle, "middle"}, {MouseButton::right, "right"},
    {MouseButton::back, "back"}, {MouseButton::forward, "forward"},
};

constexpr Named<PadButton> pad_button_names[] = {
    {PadButton::south, "south"}, {PadButton::east, "east"}, {PadButton::west, "west"},
    {PadButton::north, "north"}, {PadButton::back, "back"}, {PadButton::guide, "guide"},
    {PadButton::start, "start"}, {PadButton::left_stick, "left_stick"},
    {PadButton::right_stick, "right_stick"}, {PadButton::left_shoulder, "left_shoulder"},
    {PadButton::right_shoulder, "right_shoulder"}, {PadButton::up, "up"}, {PadButton::down, "down"},
    {PadButton::left, "left"}, {PadButton::right, "right"}, {PadButton::misc, "misc"},
    {PadButton::paddle1, "paddle1"}, {PadButton::paddle2, "paddle2"},
    {PadButton::paddle3, "paddle3"}, {PadButton::paddle4, "paddle4"},
    {PadButton::touchpad, "touchpad"},
    {PadButton::up, "dpad_up"}, {PadButton::down, "dpad_down"}, {PadButton::left, "dpad_left"},
    {PadButton::right, "dpad_right"}, {PadButton::back, "select"}, {PadButton::south, "a"},
    {PadButton::east, "b"}, {PadButton::west, "x"}, {PadButton::north, "y"},
    {PadButton::left_shoulder, "lb"}, {PadButton::right_shoulder, "rb"},
};

constexpr Named<PadAxis> pad_axis_names[] = {
    {PadAxis::left_x, "left_x"}, {PadAxis::left_y, "left_y"}, {PadAxis::right_x, "right_x"},
    {PadAxis::right_y, "right_y"}, {PadAxis::left_trigger, "left_trigger"},
    {PadAxis::right_trigger, "right_trigger"},
};
// clang-format on

// Keys whose name is a prefix and a number.
struct KeyRun {
  std::string_view prefix;
  Key first;
  int from;
  int to;
};
constexpr KeyRun key_runs[] = {{"f", Key::f1, 1, 12},
                               {"f", Key::f13, 13, 24},
                               {"keypad", Key::keypad1, 1, 9},
                               {"key", Key::unknown, 0, key_count - 1}};

template <class T>
std::string name_in(std::span<const Named<T>> table, T value) {
  for (const auto& entry : table) {
    if (entry.value == value) return std::string(entry.name);
  }
  return {};
}

template <class T>
std::optional<T> value_in(std::span<const Named<T>> table, std::string_view name) {
  const std::string folded = detail::fold_input_name(name);
  for (const auto& entry : table) {
    if (detail::fold_input_name(entry.name) == folded) return entry.value;
  }
  return std::nullopt;
}

}  // namespace

std::string detail::fold_input_name(std::string_view name) {
  // Text pasted from a web page has no-break spaces.
  std::string spaced(name);
  for (std::size_t at = 0; (at = spaced.find("\xc2\xa0", at)) != std::string::npos;) {
    spaced.replace(at, 2, 1, ' ');
  }
  name = spaced;
  const auto first = name.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  name = name.substr(first, name.find_last_not_of(" \t") - first + 1);
  std::string folded;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    const bool inside = i > 0 && i + 1 < name.size();
    if (inside && (c == ' ' || c == '_' || c == '-')) continue;
    folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return folded;
}

char32_t us_symbol(Key key) {
  // From Key::a to Key::slash, with `_` where a key prints nothing.
  constexpr std::string_view symbols = "abcdefghijklmnopqrstuvwxyz1234567890____ -=[]\\_;'`,./";
  if (key < Key::a || key > Key::slash) return 0;
  const char symbol = symbols[static_cast<int>(key) - static_cast<int>(Key::a)];
  return symbol == '_' ? 0 : static_cast<char32_t>(symbol);
}

Key keypad_twin(Key key) {
  // From Key::keypad_enter to Key::keypad_period.
  constexpr Key twins[] = {Key::enter, Key::end,     Key::down,   Key::page_down,
                           Key::left,  Key::keypad5, Key::right,  Key::home,
                           Key::up,    Key::page_up, Key::insert, Key::del};
  if (key < Key::keypad_enter || key > Key::keypad_period) return key;
  return twins[static_cast<int>(key) - static_cast<int>(Key::keypad_enter)];
}

std::string to_string(Key key) {
  if (key >= Key::a && key <= Key::digit0) return {static_cast<char>(us_symbol(key))};
  if (auto name = name_in<Key>(key_names, key); !name.empty()) return name;
  for (const KeyRun& run : key_runs) {
    const int number = static_cast<int>(key) - static_cast<int>(run.first) + run.from;
    if (number >= run.from && number <= run.to) {
      return std::string(run.prefix) + std::to_string(number);
    }
  }
  return "unknown";
}

std::optional<Key> parse_key(std::string_view name) {
  const std::string folded = detail::fold_input_name(name);
  if (folded.size() == 1 && folded[0] != 0) {
    for (int code = static_cast<int>(Key::a); code <= static_cast<int>(Key::slash); ++code) {
      const auto key = static_cast<Key>(code);
      if (us_symbol(key) == static_cast<char32_t>(folded[0])) return key;
    }
  }
  for (const KeyRun& run : key_runs) {
    if (!folded.starts_with(run.prefix)) continue;
    const char* end = folded.data() + folded.size();
    int number = 0;
    const auto [rest, error] = std::from_chars(folded.data() + run.prefix.size(), end, number);
    if (error == std::errc{} && rest == end && number >= run.from && number <= run.to) {
      return static_cast<Key>(static_cast<int>(run.first) + number - run.from);
    }
  }
  return value_in<Key>(key_names, name);
}

std::string to_string(MouseButton button) {
  return name_in<MouseButton>(mouse_button_names, button);
}
std::string to_string(PadButton button) { return name_in<PadButton>(pad_button_names, button); }
std::string to_string(PadAxis axis) { return name_in<PadAxis>(pad_axis_names, axis); }

std::optional<MouseButton> parse_mouse_button(std::string_view name) {
  return value_in<MouseButton>(mouse_button_names, name);
}
std::optional<PadButton> parse_pad_button(std::string_view name) {
  return value_in<PadButton>(pad_button_names, name);
}
std::optional<PadAxis> parse_pad_axis(std::string_view name) {
  return value_in<PadAxis>(pad_axis_names, name);
}

}  // namespace entracte
