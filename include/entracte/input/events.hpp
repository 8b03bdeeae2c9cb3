#pragma once

#include <cstdint>
#include <string>
#include <type_traits>

#include <entracte/input/buttons.hpp>
#include <entracte/input/vec2.hpp>

namespace entracte {

// Input. It goes from the top of the stack down, until a state consumes or blocks it.
// Positions are in logical coordinates.
//
// A release goes to exactly the states that saw its press, even if they are paused by then. It is
// `cancelled` if the player did not let go: the window lost the focus, the gamepad was unplugged,
// or the state is leaving.

/// The modifier keys that are down.
struct Modifiers {
  bool shift = false;
  bool ctrl = false;
  bool alt = false;
  bool super = false;  ///< The Windows or Command key.

  friend bool operator==(Modifiers, Modifiers) = default;
};

struct KeyDown {
  Key key{};            ///< Where the key is. Use it for movement.
  char32_t symbol = 0;  ///< Its character in the player's layout, without Shift; 0 if it has none.
  Modifiers mods{};
  bool repeat = false;  ///< The system repeated a key that is being held.
};

struct KeyUp {
  Key key{};
  char32_t symbol = 0;
  Modifiers mods{};
  bool cancelled = false;
};

/// Finished text, in UTF-8.
struct TextInput {
  std::string text{};
};

/// Text that an input method is still composing. Each replaces the last; empty text ends it.
struct TextEditing {
  std::string text{};
  int cursor = 0;    ///< In code points.
  int selected = 0;  ///< How many code points after the cursor.
};

struct MouseMove {
  Vec2 position{};
  Vec2 delta{};
  bool from_touch = false;  ///< The system made it from a touch, which is also reported as such.
};

struct MouseDown {
  Vec2 position{};
  MouseButton button = MouseButton::left;
  int clicks = 1;  ///< 2 for a double click, where the source counts them.
  bool from_touch = false;
};

struct MouseUp {
  Vec2 position{};
  MouseButton button = MouseButton::left;
  bool from_touch = false;
  bool cancelled = false;  ///< It is not a click.
};

struct MouseWheel {
  Vec2 position{};
  Vec2 scroll{};  ///< In notches. Positive is to the right, and up.
};

struct TouchDown {
  Vec2 position{};
  std::int64_t finger = 0;  ///< The same from a finger's `TouchDown` to its `TouchUp`.
};

struct TouchMove {
  Vec2 position{};
  std::int64_t finger = 0;
  Vec2 delta{};
};

struct TouchUp {
  Vec2 position{};
  std::int64_t finger = 0;
  bool cancelled = false;  ///< The system took the touch away: it is not a tap.
};

struct PadDown {
  PadButton button{};
  int pad = 0;  ///< Counts from 0. A gamepad that is plugged in again gets its old number.
};

struct PadUp {
  PadButton button{};
  int pad = 0;
  bool cancelled = false;
};

struct PadAxisMove {
  PadAxis axis{};
  float value = 0;  ///< With no dead zone applied.
  int pad = 0;
};

// News of devices and of the window. It is broadcast, so paused states hear it too.

struct PadConnected {
  int pad = 0;
  std::string name{};
  PadStyle style = PadStyle::xbox;
};

struct PadDisconnected {
  int pad = 0;
};

struct FocusChanged {
  bool focused = true;
};

/// The window's new size, in the units that the window system uses.
struct Resized {
  int width = 0;
  int height = 0;
};

/// The window was minimised or hidden, or has come back.
struct VisibilityChanged {
  bool visible = true;
};

/// The player wants to close the window. The game quits unless a state consumes this.
struct CloseRequested {};

/// The system is putting the game in the background, and may never bring it back: save now.
struct Suspending {};

/// The game is back after `Suspending`.
struct Resuming {};

/// The system is ending the game, which cannot refuse: save now.
struct Terminating {};

class Stack;

namespace detail {
void watch_input(Stack& stack);
}

/// For `Stack::handle`: a stack starts to follow presses with the first that it is given.
template <class E>
  requires(std::is_same_v<E, KeyDown> || std::is_same_v<E, MouseDown> ||
           std::is_same_v<E, TouchDown> || std::is_same_v<E, PadDown> ||
           std::is_same_v<E, PadAxisMove>)
void prepare_event(Stack& stack, const E& /*press*/) {
  detail::watch_input(stack);
}

}  // namespace entracte
