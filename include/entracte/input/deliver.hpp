#pragma once

#include <variant>

#include <entracte/core/event.hpp>
#include <entracte/input/events.hpp>

namespace entracte {

class Stack;

/// Any one of the built-in events, for code that makes, keeps or forwards them. States get the
/// event itself, never this. New kinds are added at the end.
using InputEvent =
    std::variant<KeyDown, KeyUp, TextInput, TextEditing, MouseMove, MouseDown, MouseUp, MouseWheel,
                 TouchDown, TouchMove, TouchUp, PadDown, PadUp, PadAxisMove, PadConnected,
                 PadDisconnected, FocusChanged, Resized, VisibilityChanged, CloseRequested,
                 Suspending, Resuming, Terminating>;

/// True for news of devices and of the window, false for input.
bool is_broadcast(const InputEvent& event);

/// Gives an event to a stack the right way: input through `handle`, news through `broadcast`.
/// A `CloseRequested` that no state consumes quits the stack, and so does `Terminating`.
/// Returns true if a state consumed the event.
bool deliver(Stack& stack, const InputEvent& event);

/// Gives one event to two stacks that share an `Actions`: first to `overlay`, and then to `game`
/// unless the overlay consumes or blocks it. News and releases always reach both. Only `game`
/// quits.
bool deliver(Stack& overlay, Stack& game, const InputEvent& event);

namespace detail {
/// The event that the variant holds.
inline Event view_of(const InputEvent& event) {
  return std::visit([](const auto& value) { return Event(value); }, event);
}
/// False if one of its states blocks input.
bool lets_input_through(Stack& stack);
/// `deliver` without the quitting, for a stack that does not decide when the game ends.
bool offer(Stack& stack, const InputEvent& event);
}  // namespace detail

}  // namespace entracte
