#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <variant>

#include <entracte/backend/platform.hpp>
#include <entracte/core/stack.hpp>

namespace entracte::detail {

class App;

/// Gives the mouse to the highest state that takes input and has a wish for it.
///
/// What the game sees depends only on its stacks and on events that have passed the gate, so it
/// replays. The platform follows at the end of each frame.
class Mouse {
 public:
  explicit Mouse(App& app) : app_(app) {}
  static Mouse& of(const State& state);

  /// Tells which states have a menu that needs the cursor.
  void set_menu_test(std::function<bool(State&)> test) { has_menu_ = std::move(test); }
  void set_shown_by_default(bool shown);
  void note_wish() { any_wish_ = true; }
  /// The theme's own cursor is being drawn, in place of the system's.
  void set_drawn(bool drawn) {
    drawn_ = drawn;
    if (drawn) note_wish();
  }

  backend::CursorMode mode() const;
  bool game_captures() const;
  /// Counts the moves that were not made while captured.
  std::uint64_t free_moves() const { return free_moves_; }

  // The platform's side of the gate

  void update_platform();
  /// Leaves a window that outlives the game with its cursor.
  void release_platform() { set_platform(backend::CursorMode::shown); }
  void polled() { just_switched_ = false; }
  bool platform_captured() const { return platform_mode_ == backend::CursorMode::captured; }
  /// True from a capture or release until the platform's events are from after it. Such a change
  /// moves the cursor, and that is not the player's motion.
  bool switching() const;
  /// Where the cursor was last seen free, in logical coordinates.
  Vec2 position() const { return position_; }

  // The game's side

  /// Makes an event of the mouse what the states are to see. False if they are not to see it.
  bool adjust(InputEvent& event);

 private:
  backend::CursorMode wanted() const;
  std::optional<backend::CursorMode> wanted_in(Stack& stack) const;
  void set_platform(backend::CursorMode mode);

  App& app_;
  std::function<bool(State&)> has_menu_;
  backend::CursorMode default_mode_ = backend::CursorMode::shown;
  backend::CursorMode platform_mode_ = backend::CursorMode::shown;
  bool any_wish_ = false;
  bool drawn_ = false;
  bool just_switched_ = false;
  Vec2 position_;
  std::uint64_t free_moves_ = 0;
};

inline bool is_mouse_event(const InputEvent& event) {
  return std::holds_alternative<MouseMove>(event) || std::holds_alternative<MouseDown>(event) ||
         std::holds_alternative<MouseUp>(event) || std::holds_alternative<MouseWheel>(event);
}

}  // namespace entracte::detail
