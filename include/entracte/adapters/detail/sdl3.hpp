#pragma once

// The part of SdlTranslator that is particular to SDL 3.

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_hints.h>

#include <entracte/adapters/detail/sdl_common.hpp>

namespace entracte::detail::sdl_events {
inline namespace for_sdl3 {

// SDL 3 always reports buttons by position.
inline void use_button_positions() {}

inline char32_t layout_symbol(Key position) {
  return symbol(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(position), SDL_KMOD_NONE, false));
}

inline std::optional<SDL_JoystickID> pad_added(const SDL_Event& event) {
  if (event.type != SDL_EVENT_GAMEPAD_ADDED) return std::nullopt;
  return event.gdevice.which;
}

inline std::optional<SDL_JoystickID> pad_removed(const SDL_Event& event) {
  if (event.type != SDL_EVENT_GAMEPAD_REMOVED) return std::nullopt;
  return event.gdevice.which;
}

inline PadStyle pad_style(SDL_Gamepad* pad) {
  switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_SOUTH)) {
    case SDL_GAMEPAD_BUTTON_LABEL_CROSS: return PadStyle::playstation;
    case SDL_GAMEPAD_BUTTON_LABEL_B: return PadStyle::nintendo;
    default: return PadStyle::xbox;
  }
}

inline std::optional<OpenedPad> open_pad(SDL_JoystickID device) {
  SDL_Gamepad* pad = SDL_OpenGamepad(device);
  if (!pad) return std::nullopt;
  char model[33];
  SDL_GUIDToString(SDL_GetGamepadGUIDForID(device), model, sizeof model);
  return OpenedPad{{model, text(SDL_GetGamepadSerial(pad)), text(SDL_GetGamepadPath(pad))},
                   text(SDL_GetGamepadName(pad)),
                   pad_style(pad)};
}

// Looked up afresh, because SDL_Quit may have closed it already.
inline void close_pad(SDL_JoystickID device) {
  if (auto* pad = SDL_GetGamepadFromID(device)) SDL_CloseGamepad(pad);
}

inline std::optional<InputEvent> touch(const SDL_TouchFingerEvent& event) {
  // Leaves out touches made from the mouse, and trackpads, which point at nothing on the screen.
  if (event.touchID == SDL_MOUSE_TOUCHID) return std::nullopt;
  // A pen is reported as a mouse too, unless the game has turned that off.
  if (event.touchID == SDL_PEN_TOUCHID && SDL_GetHintBoolean(SDL_HINT_PEN_MOUSE_EVENTS, true)) {
    return std::nullopt;
  }
  SDL_Window* window = SDL_GetWindowFromID(event.windowID);
  int width = 0;
  int height = 0;
  if (!window || !SDL_GetWindowSize(window, &width, &height)) return std::nullopt;
  const Vec2 size{static_cast<float>(width), static_cast<float>(height)};
  const Vec2 position{event.x * size.x, event.y * size.y};
  const auto finger = static_cast<std::int64_t>(event.fingerID);
  if (event.type == SDL_EVENT_FINGER_DOWN) return TouchDown{position, finger};
  if (event.type == SDL_EVENT_FINGER_MOTION) {
    return TouchMove{position, finger, {event.dx * size.x, event.dy * size.y}};
  }
  return TouchUp{position, finger, event.type == SDL_EVENT_FINGER_CANCELED};
}

// Positions are still the window's, and `pad` is still SDL's device.
inline std::optional<InputEvent> translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
      return KeyDown{key(event.key.scancode), symbol(event.key.key), modifiers(event.key.mod),
                     event.key.repeat};
    case SDL_EVENT_KEY_UP:
      return KeyUp{key(event.key.scancode), symbol(event.key.key), modifiers(event.key.mod)};
    case SDL_EVENT_TEXT_INPUT: return TextInput{text(event.text.text)};
    case SDL_EVENT_TEXT_EDITING:
      return TextEditing{text(event.edit.text), event.edit.start < 0 ? 0 : event.edit.start,
                         event.edit.length < 0 ? 0 : event.edit.length};
    case SDL_EVENT_MOUSE_MOTION:
      return MouseMove{{event.motion.x, event.motion.y},
                       {event.motion.xrel, event.motion.yrel},
                       event.motion.which == SDL_TOUCH_MOUSEID};
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
      return mouse_button(event.type == SDL_EVENT_MOUSE_BUTTON_DOWN, event.button.button,
                          {event.button.x, event.button.y}, event.button.clicks,
                          event.button.which == SDL_TOUCH_MOUSEID);
    case SDL_EVENT_MOUSE_WHEEL: return MouseWheel{{}, {event.wheel.x, event.wheel.y}};
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_CANCELED:
    case SDL_EVENT_FINGER_UP: return touch(event.tfinger);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
      return pad_button(event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN, event.gbutton.button,
                        static_cast<int>(event.gbutton.which));
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
      return pad_axis(event.gaxis.axis, event.gaxis.value, static_cast<int>(event.gaxis.which));
    case SDL_EVENT_WINDOW_FOCUS_GAINED: return FocusChanged{true};
    case SDL_EVENT_WINDOW_FOCUS_LOST: return FocusChanged{false};
    case SDL_EVENT_WINDOW_RESIZED: return Resized{event.window.data1, event.window.data2};
    case SDL_EVENT_WINDOW_HIDDEN:
    case SDL_EVENT_WINDOW_MINIMIZED: return VisibilityChanged{false};
    case SDL_EVENT_WINDOW_SHOWN:
    case SDL_EVENT_WINDOW_MAXIMIZED:
    case SDL_EVENT_WINDOW_RESTORED: return VisibilityChanged{true};
    case SDL_EVENT_QUIT: return CloseRequested{};
    case SDL_EVENT_WILL_ENTER_BACKGROUND: return Suspending{};
    case SDL_EVENT_DID_ENTER_FOREGROUND: return Resuming{};
    case SDL_EVENT_TERMINATING: return Terminating{};
    default: return std::nullopt;
  }
}

}  // namespace for_sdl3
}  // namespace entracte::detail::sdl_events
