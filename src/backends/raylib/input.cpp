#include "raylib/input.hpp"

#include <raylib.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include <entracte/input/utf8.hpp>

namespace entracte::detail {
namespace {

// clang-format off
/// `count` keys that follow each other in raylib's order and in ours. Both go by position.
struct KeyRun { int from; Key first; int count = 1; };
constexpr KeyRun key_runs[] = {
    {KEY_SPACE, Key::space}, {KEY_APOSTROPHE, Key::apostrophe}, {KEY_COMMA, Key::comma},
    {KEY_MINUS, Key::minus}, {KEY_PERIOD, Key::period, 2}, {KEY_ZERO, Key::digit0},
    {KEY_ONE, Key::digit1, 9}, {KEY_SEMICOLON, Key::semicolon}, {KEY_EQUAL, Key::equals},
    {KEY_A, Key::a, 26}, {KEY_LEFT_BRACKET, Key::left_bracket}, {KEY_BACKSLASH, Key::backslash},
    {KEY_RIGHT_BRACKET, Key::right_bracket}, {KEY_GRAVE, Key::grave}, {KEY_ESCAPE, Key::escape},
    {KEY_ENTER, Key::enter}, {KEY_TAB, Key::tab}, {KEY_BACKSPACE, Key::backspace},
    {KEY_INSERT, Key::insert}, {KEY_DELETE, Key::del}, {KEY_RIGHT, Key::right, 4},
    {KEY_PAGE_UP, Key::page_up}, {KEY_PAGE_DOWN, Key::page_down}, {KEY_HOME, Key::home},
    {KEY_END, Key::end}, {KEY_CAPS_LOCK, Key::caps_lock}, {KEY_SCROLL_LOCK, Key::scroll_lock},
    {KEY_NUM_LOCK, Key::num_lock}, {KEY_PRINT_SCREEN, Key::print_screen}, {KEY_PAUSE, Key::pause},
    {KEY_F1, Key::f1, 12}, {KEY_F12 + 1, Key::f13, 12}, {KEY_KP_0, Key::keypad0},
    {KEY_KP_1, Key::keypad1, 9}, {KEY_KP_DECIMAL, Key::keypad_period},
    {KEY_KP_DIVIDE, Key::keypad_divide, 5}, {KEY_KP_EQUAL, Key::keypad_equals},
    {KEY_LEFT_SHIFT, Key::left_shift}, {KEY_LEFT_CONTROL, Key::left_ctrl},
    {KEY_LEFT_ALT, Key::left_alt, 2}, {KEY_RIGHT_SHIFT, Key::right_shift},
    {KEY_RIGHT_CONTROL, Key::right_ctrl}, {KEY_RIGHT_ALT, Key::right_alt, 2},
    {KEY_KB_MENU, Key::menu},
    {161, Key::iso_backslash}, {162, Key::iso_backslash}};  // raylib has no name for these.

// Both in the order of our enumerations.
constexpr int mouse_codes[] = {
    MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_SIDE,
    MOUSE_BUTTON_EXTRA};
constexpr int pad_codes[] = {
    GAMEPAD_BUTTON_RIGHT_FACE_DOWN, GAMEPAD_BUTTON_RIGHT_FACE_RIGHT, GAMEPAD_BUTTON_RIGHT_FACE_LEFT,
    GAMEPAD_BUTTON_RIGHT_FACE_UP, GAMEPAD_BUTTON_MIDDLE_LEFT, GAMEPAD_BUTTON_MIDDLE,
    GAMEPAD_BUTTON_MIDDLE_RIGHT, GAMEPAD_BUTTON_LEFT_THUMB, GAMEPAD_BUTTON_RIGHT_THUMB,
    GAMEPAD_BUTTON_LEFT_TRIGGER_1, GAMEPAD_BUTTON_RIGHT_TRIGGER_1, GAMEPAD_BUTTON_LEFT_FACE_UP,
    GAMEPAD_BUTTON_LEFT_FACE_DOWN, GAMEPAD_BUTTON_LEFT_FACE_LEFT, GAMEPAD_BUTTON_LEFT_FACE_RIGHT};
// clang-format on

Key key_of(int code) {
  for (const auto& [from, first, count] : key_runs) {
    if (code < from || code >= from + count) continue;
    return static_cast<Key>(static_cast<int>(first) + code - from);
  }
  return Key::unknown;
}

// The keys pressed since the last frame, in order. Only this queue has those that were let go
// again. Reading empties it, so they are played back into it for the game.
std::vector<int> peek_pressed_keys() {
  constexpr unsigned key_up = 1;  // As in raylib's files of automation events.
  constexpr unsigned key_down = 2;
  std::vector<int> pressed;
  while (const int code = GetKeyPressed()) pressed.push_back(code);
  for (const int code : pressed) {
    const bool still_down = IsKeyDown(code);
    PlayAutomationEvent({0, key_down, {code}});
    if (!still_down) PlayAutomationEvent({0, key_up, {code}});
  }
  return pressed;
}

PadStyle style_of(std::string_view name) {
  const auto has = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
  if (has("Nintendo") || has("Pro Controller") || has("Joy-Con")) return PadStyle::nintendo;
  const bool sony = has("Sony") || has("PS3") || has("PS4") || has("PS5") || has("DualS") ||
                    name == "Wireless Controller";
  return sony ? PadStyle::playstation : PadStyle::xbox;
}

}  // namespace

std::vector<InputEvent> RaylibInput::read(bool takes_text) {
  read_window();
  read_keys();
  while (const int symbol = takes_text ? GetCharPressed() : 0) {
    events_.emplace_back(TextInput{encode_symbol(static_cast<char32_t>(symbol))});
  }
  read_mouse();
  for (int device = 0; device < pad_count; ++device) read_pad(device);
  return std::exchange(events_, {});
}

char32_t RaylibInput::symbol(Key key) {
#if RAYLIB_VERSION_MAJOR >= 6
  for (int code = KEY_APOSTROPHE; code <= KEY_GRAVE; ++code) {
    if (key == Key::unknown || key_of(code) != key) continue;
    if (const char* const name = GetKeyName(code)) return decode_symbol(name);
  }
#endif
  return us_symbol(key);
}

void RaylibInput::read_window() {
  const auto changed = [](bool& known, bool now) { return std::exchange(known, now) != now; };
  if (changed(focused_, IsWindowFocused())) events_.emplace_back(FocusChanged{focused_});
  if (changed(visible_, !IsWindowMinimized())) events_.emplace_back(VisibilityChanged{visible_});
  const Resized size{GetScreenWidth(), GetScreenHeight()};
  if (visible_ && (size.width != size_.width || size.height != size_.height)) {
    events_.emplace_back(size_ = size);
  }
#ifndef __EMSCRIPTEN__  // There the call sleeps, and a page cannot be closed.
  if (changed(closing_, WindowShouldClose()) && closing_) events_.emplace_back(CloseRequested{});
#endif
}

Modifiers RaylibInput::modifiers() const {
  const auto either = [this](std::size_t left) {
    return keys_[left] || keys_[left + KEY_RIGHT_SHIFT - KEY_LEFT_SHIFT];
  };
  return {either(KEY_LEFT_SHIFT), either(KEY_LEFT_CONTROL), either(KEY_LEFT_ALT),
          either(KEY_LEFT_SUPER)};
}

void RaylibInput::set_key(int code, bool down) {
  const Key key = key_of(code);
  if (key == Key::unknown || keys_[static_cast<std::size_t>(code)] == down) return;
  keys_[static_cast<std::size_t>(code)] = down;
  if (down) {
    events_.emplace_back(KeyDown{key, symbol(key), modifiers()});
  } else {
    events_.emplace_back(KeyUp{key, symbol(key), modifiers()});
  }
}

void RaylibInput::read_keys() {
  for (const int code : peek_pressed_keys()) {
    set_key(code, false);
    set_key(code, true);
  }
  for (int code = 1; code < key_codes; ++code) {
    const bool down = IsKeyDown(code);
    if (down != keys_[static_cast<std::size_t>(code)]) set_key(code, down);
    if (!down || !IsKeyPressedRepeat(code) || key_of(code) == Key::unknown) continue;
    events_.emplace_back(KeyDown{key_of(code), symbol(key_of(code)), modifiers(), true});
  }
}

void RaylibInput::read_mouse() {
  const Vec2 at{GetMousePosition().x, GetMousePosition().y};
  const Vec2 before = std::exchange(pointer_, at).value_or(at);
  if (at != before) events_.emplace_back(MouseMove{at, at - before});

  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    if (buttons_[index] == IsMouseButtonDown(mouse_codes[index])) continue;
    const auto button = static_cast<MouseButton>(index);
    if (buttons_.flip(index)[index]) {
      events_.emplace_back(MouseDown{at, button});
    } else {
      events_.emplace_back(MouseUp{at, button});
    }
  }
  const Vector2 wheel = GetMouseWheelMoveV();
  if (wheel.x != 0 || wheel.y != 0) events_.emplace_back(MouseWheel{at, {-wheel.x, wheel.y}});
}

void RaylibInput::read_pad(int device) {
  Pad& known = pads_.at(static_cast<std::size_t>(device));
  if (!IsGamepadAvailable(device)) {
    known = {};
    if (const auto slot = slots_.disconnect(device)) events_.emplace_back(PadDisconnected{*slot});
    return;
  }
  auto slot = slots_.find(device);
  if (!slot) {
    const char* const given = GetGamepadName(device);
    const std::string name = given ? given : "";
    slot = slots_.connect(device, {name, {}, std::to_string(device)});
    events_.emplace_back(PadConnected{*slot, name, style_of(name)});
  }

  for (std::size_t index = 0; index < std::size(pad_codes); ++index) {
    if (known.down[index] == IsGamepadButtonDown(device, pad_codes[index])) continue;
    const auto button = static_cast<PadButton>(index);
    if (known.down.flip(index)[index]) {
      events_.emplace_back(PadDown{button, *slot});
    } else {
      events_.emplace_back(PadUp{button, *slot});
    }
  }
  // The axes are in our order, but raylib's triggers rest at -1.
  for (std::size_t index = 0; index < known.axes.size(); ++index) {
    float value = GetGamepadAxisMovement(device, static_cast<int>(index));
    if (index >= GAMEPAD_AXIS_LEFT_TRIGGER) value = (value + 1) / 2;
    if (std::exchange(known.axes.at(index), value) == value) continue;
    events_.emplace_back(PadAxisMove{static_cast<PadAxis>(index), value, *slot});
  }
}

}  // namespace entracte::detail
