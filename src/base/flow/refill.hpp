#pragma once

#include <entracte/core/extension.hpp>
#include <entracte/flow/child_stack.hpp>

namespace entracte::detail {

/// Lives while a child stack's `on_empty` runs, and notes for `awaits_refill` whether that has
/// started a timer, a tween or a task, or has made a request on the owner's stack.
class RefillWatch final : private Observer {
 public:
  RefillWatch(State& owner, ChildStack& child);
  ~RefillWatch() override;

 private:
  void on_made(const Ticket& /*request*/) override { made_request_ = true; }

  State& owner_;
  Refill& refill_;
  std::size_t timers_before_;
  bool made_request_ = false;
};

}  // namespace entracte::detail
