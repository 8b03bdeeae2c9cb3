#pragma once

// This must not choose the game's OpenGL header for it.
#if !defined(GLFW_VERSION_MAJOR) && !defined(GLFW_INCLUDE_NONE)
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#undef GLFW_INCLUDE_NONE
#else
#include <GLFW/glfw3.h>
#endif

#include <entracte/input/buttons.hpp>

namespace entracte::detail::glfw_events {

// clang-format off
/// GLFW too names its keys by their place on a US keyboard.
constexpr Key key_of(int code) {
  struct Run { int from; Key first; int count = 1; };
  constexpr Run runs[] = {
      {GLFW_KEY_A, Key::a, 26}, {GLFW_KEY_0, Key::digit0}, {GLFW_KEY_1, Key::digit1, 9},
      {GLFW_KEY_SPACE, Key::space}, {GLFW_KEY_APOSTROPHE, Key::apostrophe},
      {GLFW_KEY_COMMA, Key::comma}, {GLFW_KEY_MINUS, Key::minus}, {GLFW_KEY_PERIOD, Key::period, 2},
      {GLFW_KEY_SEMICOLON, Key::semicolon}, {GLFW_KEY_EQUAL, Key::equals},
      {GLFW_KEY_LEFT_BRACKET, Key::left_bracket}, {GLFW_KEY_BACKSLASH, Key::backslash},
      {GLFW_KEY_RIGHT_BRACKET, Key::right_bracket}, {GLFW_KEY_GRAVE_ACCENT, Key::grave},
      {GLFW_KEY_WORLD_1, Key::iso_backslash}, {GLFW_KEY_WORLD_2, Key::iso_backslash},
      {GLFW_KEY_ESCAPE, Key::escape}, {GLFW_KEY_ENTER, Key::enter}, {GLFW_KEY_TAB, Key::tab},
      {GLFW_KEY_BACKSPACE, Key::backspace}, {GLFW_KEY_INSERT, Key::insert},
      {GLFW_KEY_DELETE, Key::del}, {GLFW_KEY_RIGHT, Key::right, 4}, {GLFW_KEY_PAGE_UP, Key::page_up},
      {GLFW_KEY_PAGE_DOWN, Key::page_down}, {GLFW_KEY_HOME, Key::home}, {GLFW_KEY_END, Key::end},
      {GLFW_KEY_CAPS_LOCK, Key::caps_lock}, {GLFW_KEY_SCROLL_LOCK, Key::scroll_lock},
      {GLFW_KEY_NUM_LOCK, Key::num_lock}, {GLFW_KEY_PRINT_SCREEN, Key::print_screen},
      {GLFW_KEY_PAUSE, Key::pause}, {GLFW_KEY_F1, Key::f1, 12}, {GLFW_KEY_F13, Key::f13, 12},
      {GLFW_KEY_KP_0, Key::keypad0}, {GLFW_KEY_KP_1, Key::keypad1, 9},
      {GLFW_KEY_KP_DECIMAL, Key::keypad_period}, {GLFW_KEY_KP_DIVIDE, Key::keypad_divide, 5},
      {GLFW_KEY_KP_EQUAL, Key::keypad_equals}, {GLFW_KEY_LEFT_SHIFT, Key::left_shift},
      {GLFW_KEY_LEFT_CONTROL, Key::left_ctrl}, {GLFW_KEY_LEFT_ALT, Key::left_alt, 2},
      {GLFW_KEY_RIGHT_SHIFT, Key::right_shift}, {GLFW_KEY_RIGHT_CONTROL, Key::right_ctrl},
      {GLFW_KEY_RIGHT_ALT, Key::right_alt, 2}, {GLFW_KEY_MENU, Key::menu}};
  for (const Run& run : runs) {
    if (code >= run.from && code < run.from + run.count) {
      return static_cast<Key>(static_cast<int>(run.first) + code - run.from);
    }
  }
  return Key::unknown;
}

inline constexpr MouseButton mouse_buttons[] = {
    MouseButton::left, MouseButton::right, MouseButton::middle, MouseButton::back,
    MouseButton::forward};

inline constexpr PadButton pad_buttons[GLFW_GAMEPAD_BUTTON_LAST + 1] = {
    PadButton::south, PadButton::east, PadButton::west, PadButton::north, PadButton::left_shoulder,
    PadButton::right_shoulder, PadButton::back, PadButton::start, PadButton::guide,
    PadButton::left_stick, PadButton::right_stick, PadButton::up, PadButton::right, PadButton::down,
    PadButton::left};
// clang-format on

}  // namespace entracte::detail::glfw_events
