#pragma once

#include <entracte/core/stack.hpp>

namespace entracte {

/// A request option that tells what becomes of the request. Both calls count as hooks.
///
///     change_all<Title>().with(RequestOutcome{.accepted = [this] { save(); }});
struct RequestOutcome {
  /// Every guard has agreed and the load has finished. The stack has not changed yet.
  detail::Callback<void()> accepted{};
  /// It was refused, superseded or discarded. Its asker may have gone.
  detail::Callback<void()> dropped{};

  friend void prepare_option(Stack& stack, const RequestOutcome& outcome);
};

/// From now on, calls `entering` before the `on_enter` of each state of this stack, and `left` once
/// that state has gone, when only its address may be used. Child stacks are not included.
void observe_states(Stack& stack, detail::Callback<void(State&)> entering,
                    detail::Callback<void(const State&)> left);

}  // namespace entracte
