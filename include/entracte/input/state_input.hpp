#pragma once

#include <string_view>

#include <entracte/input/actions.hpp>
#include <entracte/input/vec2.hpp>

namespace entracte {

class State;

namespace detail {
class InputScope;
}

/// What one state knows of the player's actions. It is a cheap view, valid while that state is on
/// the stack.
///
/// A state sees a press only if the event reached it. A key that went down for another screen does
/// not count until it is pressed again, and a key that comes up is let go everywhere.
class Input {
 public:
  // For on_update, timers and tasks.

  /// True in exactly one update for each press. If an action is pressed twice between two updates,
  /// the second press waits for the next.
  bool pressed(std::string_view action) const;

  /// True from the update that sees the press until the one that sees the release. A tap between
  /// two updates is held for that one update.
  bool held(std::string_view action) const;

  /// True in one update when the last control that held the action has come up, or the state has
  /// stopped taking input.
  bool released(std::string_view action) const;

  /// Like `pressed`, and again every 80 ms once the action has been held for 400 ms.
  bool repeated(std::string_view action) const;

  /// 0 to 1: how far a stick or trigger is beyond its dead zone, or 1 for a button that is held.
  float value(std::string_view action) const;

  /// -1 to 1.
  float axis(std::string_view axis) const;

  /// Two axes as a direction no longer than 1, with a round dead zone.
  Vec2 vector(std::string_view x_axis, std::string_view y_axis) const;

  /// Where the mouse or a finger last was.
  Vec2 pointer() const;

  /// How far the mouse moved since the previous update.
  Vec2 pointer_delta() const;

  // For on_event, where the order of presses matters, or the state wants to consume them.

  /// Whether the event that the state is handling presses or releases that action.
  bool pressed(std::string_view action, const Event& event) const;
  bool released(std::string_view action, const Event& event) const;

  /// The control that this event presses, for a screen that says "press a key". A key that belongs
  /// to the system gives none, nor does an axis that only trembles where it rests. Fractions of a
  /// wheel's notch add up to one.
  std::optional<Binding> control(const Event& event) const;

  /// Counts whatever is down now as held, though not as pressed. Call it in `on_enter` or
  /// `on_resume` so that a player who runs from one room into the next keeps running.
  void adopt_held() const;

 private:
  friend Input input(const State& state, int player);
  Input(detail::InputScope& scope, int player) : scope_(&scope), player_(player) {}

  detail::InputScope* scope_;
  int player_;
};

/// The actions of one player, or of all together, as `state` sees them:
/// `if (input(*this).pressed("jump")) ...`. It needs the `Actions` service.
Input input(const State& state, int player = any_player);

}  // namespace entracte
