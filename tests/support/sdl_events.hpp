#pragma once

// Making SDL's events by hand, in either version.

#include <entracte/input/buttons.hpp>
#include <entracte/sdl/native.hpp>

namespace entracte::test {

inline void use_no_display() {
#if ENTRACTE_SDL_MAJOR == 3
  SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
#else
  SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
#endif
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
}

inline SDL_Event key_event(Key key, bool down, SDL_Keycode symbol = 0, Uint16 mod = 0,
                           bool repeat = false) {
  SDL_Event event{};
  event.key.repeat = repeat;
#if ENTRACTE_SDL_MAJOR == 3
  event.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP;
  event.key.scancode = static_cast<SDL_Scancode>(key);
  event.key.key = symbol;
  event.key.mod = mod;
#else
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym = {static_cast<SDL_Scancode>(key), symbol, mod, 0};
#endif
  return event;
}

}  // namespace entracte::test
