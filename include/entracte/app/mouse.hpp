#pragma once

#include <concepts>

#include <entracte/core/state.hpp>

namespace entracte {
namespace detail {

void set_mouse_capture(State& state, bool on);
bool note_that_program_captures() noexcept;

// Initialised before `main`, in a program that calls `capture_mouse` anywhere. That is how Options
// knows to offer the mouse's settings before any state has captured it.
template <class S>
inline const bool captures_mouse = note_that_program_captures();

}  // namespace detail

/// Hides the cursor and keeps it in the window, for mouse look, until the state ends or `on` is
/// false. Read the motion with `input(*this).pointer_delta()`. It has no limit, is the same at any
/// size of window, and has the player's sensitivity and inversion applied.
///
/// The mouse is free while the window lacks the focus, and under a menu or any state that blocks
/// input. It comes back by itself, and the motion in between does not count.
template <std::derived_from<State> S>
void capture_mouse(S& state, bool on = true) {
  static_cast<void>(&detail::captures_mouse<S>);
  detail::set_mouse_capture(state, on);
}

/// Hides the cursor until the state ends or `on` is false. It shows wherever `capture_mouse` would
/// free it.
void hide_cursor(State& state, bool on = true);

}  // namespace entracte
