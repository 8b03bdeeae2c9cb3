#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include <entracte/core/stack.hpp>

namespace entracte {

namespace detail {
/// A service only of the runs that test the checks.
class CheckList {
 public:
  virtual ~CheckList() = default;
  virtual void add(State& owner, std::string_view rule, std::function<bool()> holds) = 0;
  virtual void add(Stack& stack, std::string_view rule, std::function<bool()> holds) = 0;
};
}  // namespace detail

/// Names a rule that must hold for as long as `owner` is on its stack, such as "lives are never
/// negative". The explorer, scripts, replays and the `Driver` call `holds` after each tick, and
/// just before the state's `on_exit`. Ordinary play never calls it, so it must change nothing.
inline void add_check(State& owner, std::string_view rule, std::function<bool()> holds) {
  if (auto* list = owner.try_use<detail::CheckList>()) list->add(owner, rule, std::move(holds));
}

/// The same after each tick, for as long as the stack lasts. Call it in `ProgramOptions::setup`.
inline void add_check(Stack& stack, std::string_view rule, std::function<bool()> holds) {
  if (auto* list = stack.try_use<detail::CheckList>()) list->add(stack, rule, std::move(holds));
}

}  // namespace entracte
