#pragma once

#include <chrono>
#include <concepts>

#include <entracte/core/state.hpp>
#include <entracte/input/actions.hpp>

namespace entracte {

struct Rumble {
  float low = 0.5f;   ///< The heavy motor, 0 to 1.
  float high = 0.5f;  ///< The light one.
  AnyDuration length = std::chrono::milliseconds(200);
  /// It is felt on that player's gamepad, if a gamepad is what they used last.
  int player = any_player;
};

namespace detail {

void start_rumble(State& state, const Rumble& rumble);
bool note_that_program_rumbles() noexcept;

// Initialised before `main`, in a program that calls `rumble` anywhere. That is how Options knows
// to offer the switch.
template <class S>
inline const bool rumbles = note_that_program_rumbles();

}  // namespace detail

/// Shakes a gamepad. It ends early when the state is paused or leaves, or the window loses the
/// focus. Where several overlap, each motor takes the strongest.
template <std::derived_from<State> S>
void rumble(S& state, const Rumble& how = {}) {
  static_cast<void>(&detail::rumbles<S>);
  detail::start_rumble(state, how);
}

}  // namespace entracte
