#pragma once

#include <entracte/core/stack.hpp>
#include <entracte/flow/handle.hpp>
#include <entracte/time/easing.hpp>

namespace entracte {

/// Calls `callback` once, when the state has run for that much longer. Zero or less means its next
/// update.
Handle after(State& state, AnyDuration wait, detail::Callback<void()> callback);

/// Calls `callback` once per period of the state's clock, without drift, and several times in an
/// update that spans several periods. Zero or less means once per update.
Handle every(State& state, AnyDuration period, detail::Callback<void()> callback);

/// Calls `apply` before each of the state's updates with the eased progress, ending on exactly 1.
Handle tween(State& state, AnyDuration duration, detail::Callback<void(float)> apply,
             Easing easing = ease::linear);

/// Moves `value` from where it is to exactly `target`. `value` must outlive the tween, as a member
/// of the state does. `T` needs `+`, `-` and `* float`.
template <class T>
Handle tween(State& state, T& value, std::type_identity_t<T> target, AnyDuration duration,
             Easing easing = ease::linear) {
  return tween(
      state, duration,
      [&value, from = value, target](float progress) {
        if (progress == 1.0f) {
          value = target;
        } else if constexpr (std::is_arithmetic_v<T>) {
          const auto start = static_cast<double>(from);
          const double exact = start + (static_cast<double>(target) - start) * progress;
          const double rounding = std::is_integral_v<T> ? (exact < 0 ? -0.5 : 0.5) : 0.0;
          value = static_cast<T>(exact + rounding);
        } else {
          value = from + (target - from) * progress;
        }
      },
      easing);
}

namespace detail {
/// How many timers, tweens and tasks the state has.
std::size_t job_count(const State& state);
}  // namespace detail

}  // namespace entracte
