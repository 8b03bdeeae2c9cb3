#pragma once

// The part of SdlTranslator that is particular to SDL 2. <SDL.h> is avoided: it may rename `main`.

#if __has_include(<SDL_gamecontroller.h>)
#include <SDL_events.h>
#include <SDL_hints.h>
#include <SDL_render.h>
#include <SDL_version.h>
#else
#include <SDL2/SDL_events.h>
#include <SDL2/SDL_hints.h>
#include <SDL2/SDL_render.h>
#include <SDL2/SDL_version.h>
#endif

#include <entracte/adapters/detail/sdl_common.hpp>

namespace entracte::detail::sdl_events {
inline namespace for_sdl2 {

// Otherwise SDL 2 swaps the face buttons of Nintendo's pads to match their letters.
inline void use_button_positions() {
  SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_DEFAULT);
}

inline char32_t layout_symbol(Key position) {
  return symbol(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(position)));
}

inline std::optional<SDL_JoystickID> pad_added(const SDL_Event& event) {
  if (event.type != SDL_CONTROLLERDEVICEADDED) return std::nullopt;
  return SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
}

inline std::optional<SDL_JoystickID> pad_removed(const SDL_Event& event) {
  if (event.type != SDL_CONTROLLERDEVICEREMOVED) return std::nullopt;
  return event.cdevice.which;
}

inline PadStyle pad_style(SDL_GameController* pad) {
  switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadStyle::playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadStyle::nintendo;
    default: return PadStyle::xbox;
  }
}

inline std::optional<OpenedPad> open_pad(SDL_JoystickID device) {
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_JoystickGetDeviceInstanceID(index) != device) continue;
    SDL_GameController* pad = SDL_GameControllerOpen(index);
    if (!pad) break;
    char model[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), model, sizeof model);
    PadSlots::Identity identity{model, text(SDL_GameControllerGetSerial(pad))};
#if SDL_VERSION_ATLEAST(2, 24, 0)
    identity.port = text(SDL_GameControllerPath(pad));
#endif
    return OpenedPad{std::move(identity), text(SDL_GameControllerName(pad)), pad_style(pad)};
  }
  return std::nullopt;
}

// Looked up afresh, because SDL_Quit may have closed it already.
inline void close_pad(SDL_JoystickID device) {
  if (auto* pad = SDL_GameControllerFromInstanceID(device)) SDL_GameControllerClose(pad);
}

inline Vec2 point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

inline bool has_logical_size(SDL_Renderer* renderer) {
  int width = 0;
  if (renderer) SDL_RenderGetLogicalSize(renderer, &width, nullptr);
  return width > 0;
}

/// How the coordinates of a window's renderer lie in that window.
struct Placing {
  explicit Placing(SDL_Renderer* renderer) {
    constexpr int far_off = 1024;
    Vec2 other;
    SDL_RenderWindowToLogical(renderer, 0, 0, &corner.x, &corner.y);
    SDL_RenderWindowToLogical(renderer, far_off, far_off, &other.x, &other.y);
    step = (other - corner) / far_off;
  }
  Vec2 to_window(Vec2 at) const { return {(at.x - corner.x) / step.x, (at.y - corner.y) / step.y}; }

  Vec2 corner;  ///< The window's top left corner, in the renderer's coordinates.
  Vec2 step;    ///< One of the window's units, likewise.
};

// In the same coordinates as the mouse: the renderer's if that has a logical size, and otherwise
// the window's.
inline std::optional<InputEvent> touch(const SDL_TouchFingerEvent& event) {
  // Leaves out touches made from the mouse, and trackpads, which point at nothing on the screen.
  if (event.touchId == SDL_MOUSE_TOUCHID) return std::nullopt;
  SDL_Window* window = SDL_GetWindowFromID(event.windowID);
  if (!window) return std::nullopt;
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window, &width, &height);
  const Vec2 size = point(width, height);
  Vec2 position{event.x * size.x, event.y * size.y};
  Vec2 delta{event.dx * size.x, event.dy * size.y};
  if (SDL_Renderer* renderer = SDL_GetRenderer(window)) {
    // Any renderer makes the position a fraction of its viewport, and leaves the movement alone.
    SDL_Rect viewport;
    SDL_RenderGetViewport(renderer, &viewport);
    const Vec2 sides = point(viewport.w, viewport.h);
    const Placing placing(renderer);
    position = {event.x * sides.x, event.y * sides.y};
    if (has_logical_size(renderer)) {
      delta = {delta.x * placing.step.x, delta.y * placing.step.y};
    } else {
      position = placing.to_window(position);
    }
  }
  if (event.type == SDL_FINGERDOWN) return TouchDown{position, event.fingerId};
  if (event.type == SDL_FINGERUP) return TouchUp{position, event.fingerId};
  return TouchMove{position, event.fingerId, delta};
}

inline std::optional<InputEvent> window_news(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: return FocusChanged{true};
    case SDL_WINDOWEVENT_FOCUS_LOST: return FocusChanged{false};
    case SDL_WINDOWEVENT_SIZE_CHANGED: return Resized{event.data1, event.data2};
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return VisibilityChanged{false};
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: return VisibilityChanged{true};
    default: return std::nullopt;
  }
}

// Positions are still the window's, and `pad` is still SDL's device.
inline std::optional<InputEvent> translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
      return KeyDown{key(event.key.keysym.scancode), symbol(event.key.keysym.sym),
                     modifiers(event.key.keysym.mod), event.key.repeat != 0};
    case SDL_KEYUP:
      return KeyUp{key(event.key.keysym.scancode), symbol(event.key.keysym.sym),
                   modifiers(event.key.keysym.mod)};
    case SDL_TEXTINPUT: return TextInput{event.text.text};
    case SDL_TEXTEDITING: return TextEditing{event.edit.text, event.edit.start, event.edit.length};
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
      return TextEditing{text(event.editExt.text), event.editExt.start, event.editExt.length};
#endif
    case SDL_MOUSEMOTION:
      return MouseMove{point(event.motion.x, event.motion.y),
                       point(event.motion.xrel, event.motion.yrel),
                       event.motion.which == SDL_TOUCH_MOUSEID};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return mouse_button(event.type == SDL_MOUSEBUTTONDOWN, event.button.button,
                          point(event.button.x, event.button.y), event.button.clicks,
                          event.button.which == SDL_TOUCH_MOUSEID);
    case SDL_MOUSEWHEEL: {
      const Vec2 precise{event.wheel.preciseX, event.wheel.preciseY};
      return MouseWheel{{}, precise != Vec2{} ? precise : point(event.wheel.x, event.wheel.y)};
    }
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return touch(event.tfinger);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return pad_button(event.type == SDL_CONTROLLERBUTTONDOWN, event.cbutton.button,
                        event.cbutton.which);
    case SDL_CONTROLLERAXISMOTION:
      return pad_axis(event.caxis.axis, event.caxis.value, event.caxis.which);
    case SDL_WINDOWEVENT: return window_news(event.window);
    case SDL_QUIT: return CloseRequested{};
    case SDL_APP_WILLENTERBACKGROUND: return Suspending{};
    case SDL_APP_DIDENTERFOREGROUND: return Resuming{};
    case SDL_APP_TERMINATING: return Terminating{};
    default: return std::nullopt;
  }
}

}  // namespace for_sdl2
}  // namespace entracte::detail::sdl_events
