#pragma once

// SFML renames its enumerators from version to version but keeps their order, so these go by it.

#include <cstddef>

#include <entracte/input/buttons.hpp>

namespace entracte::detail::sfml_events {

/// `count` keys that follow each other in SFML's order and in ours.
struct Run {
  Key first;
  int count = 1;
};

template <std::size_t N>
constexpr Key key_in(const Run (&runs)[N], int index) {
  for (const Run& run : runs) {
    if (index >= 0 && index < run.count) {
      return run.first == Key::unknown ? Key::unknown
                                       : static_cast<Key>(static_cast<int>(run.first) + index);
    }
    index -= run.count;
  }
  return Key::unknown;
}

// clang-format off
constexpr Key key_of_code(int code) {
  constexpr Run runs[] = {
      {Key::a, 26}, {Key::digit0}, {Key::digit1, 9}, {Key::escape}, {Key::left_ctrl, 8},
      {Key::menu}, {Key::left_bracket, 2}, {Key::semicolon}, {Key::comma, 2}, {Key::apostrophe},
      {Key::slash}, {Key::backslash}, {Key::grave}, {Key::equals}, {Key::minus}, {Key::space},
      {Key::enter}, {Key::backspace, 2}, {Key::page_up}, {Key::page_down}, {Key::end}, {Key::home},
      {Key::insert}, {Key::del}, {Key::keypad_plus}, {Key::keypad_minus}, {Key::keypad_multiply},
      {Key::keypad_divide}, {Key::left}, {Key::right}, {Key::up}, {Key::down}, {Key::keypad0},
      {Key::keypad1, 9}, {Key::f1, 12}, {Key::f13, 3}, {Key::pause}};
  return key_in(runs, code);
}

constexpr Key key_of_scancode(int scancode) {
  constexpr Run runs[] = {
      {Key::a, 46}, {Key::semicolon, 6}, {Key::f1, 12}, {Key::f13, 12}, {Key::caps_lock},
      {Key::print_screen, 18}, {Key::keypad_equals}, {Key::keypad_enter}, {Key::keypad_period},
      {Key::keypad1, 10}, {Key::iso_backslash, 2}, {Key::unknown, 17}, {Key::left_ctrl, 8}};
  return key_in(runs, scancode);
}

// How the system's driver numbers an Xbox pad.
#ifdef _WIN32
inline constexpr bool direct_input = true;
#else
inline constexpr bool direct_input = false;
#endif
// The sign that SFML gives to the hat's y when it points up.
#if defined(_WIN32) || defined(__APPLE__)
inline constexpr float hat_up = 1;
#else
inline constexpr float hat_up = -1;
#endif
inline constexpr PadButton pad_buttons[] = {
    PadButton::south, PadButton::east, PadButton::west, PadButton::north, PadButton::left_shoulder,
    PadButton::right_shoulder, PadButton::back, PadButton::start,
#ifndef _WIN32
    PadButton::guide,
#endif
    PadButton::left_stick, PadButton::right_stick};
// clang-format on

}  // namespace entracte::detail::sfml_events
