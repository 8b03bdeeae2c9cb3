#pragma once

#include <entracte/core/stack.hpp>
#include <entracte/flow/handle.hpp>

namespace entracte {
namespace detail {
Handle subscribe_all(State& state, Callback<void(Event&)> callback);
}

/// Calls `callback` with each `const E&` that reaches the state, before its `on_event`, until the
/// state leaves. A callback that returns true consumes the event.
template <class E, class F>
Handle subscribe(State& state, F callback) {
  return detail::subscribe_all(state, [callback = std::move(callback)](Event& event) mutable {
    const E* value = event.get<E>();
    if (!value) return;
    if constexpr (std::is_same_v<decltype(callback(*value)), bool>) {
      if (callback(*value)) event.consume();
    } else {
      callback(*value);
    }
  });
}

}  // namespace entracte
