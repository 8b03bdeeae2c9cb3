#pragma once

#include <vector>

#include <entracte/core/stack.hpp>

namespace entracte {
namespace detail {
class ChildStacks;
class TimeScale;
}  // namespace detail

/// A stack inside a state: tabs, turn phases, one half of a split screen. It has its owner's
/// services and error handler, gets events before its owner and updates and draws after it, and
/// pauses and ends with it. `quit` and `change_all` in it concern only this stack.
class ChildStack : public Stack {
 public:
  /// Calls `callback` each time the last state has left. `exit_code()` tells how.
  void on_empty(detail::Callback<void()> callback) { on_empty_ = std::move(callback); }

  /// Leaves it to the owner to call `draw` from its `on_draw`, say inside a clip.
  void draw_manually() { draws_ = false; }

  /// As `Stack::draw`, with an `alpha` that follows this stack's time scale.
  void draw(float alpha = 1.0f);  // NOLINT(bugprone-derived-method-shadowing-base-method)

  /// Leaves it to the owner to call `handle` from its `on_event`. Broadcasts still arrive.
  void handle_manually() { handles_ = false; }

 private:
  friend class detail::ChildStacks;
  friend class detail::TimeScale;
  explicit ChildStack(detail::TimeScale& time) : time_(&time) {}

  detail::TimeScale* time_;
  detail::Callback<void()> on_empty_;
  bool draws_ = true;
  bool handles_ = true;
};

/// The state's child stack with that number, made on first use. It lasts until the state leaves.
ChildStack& child_stack(State& owner, int number = 0);

namespace detail {
/// The child stacks that a state has, in rising order of their numbers.
std::vector<std::pair<int, ChildStack*>> child_stacks(const State& owner);
}  // namespace detail

}  // namespace entracte
