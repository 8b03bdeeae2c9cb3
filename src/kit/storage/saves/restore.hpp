#pragma once

#include <functional>
#include <optional>
#include <string>

#include <entracte/flow/transition.hpp>

#include "flow/skip_guards.hpp"
#include "storage/saves/saved_stack.hpp"

namespace entracte::detail {

/// How far `enter_stack` has come. Any may be empty.
struct RestoreCallbacks {
  /// The old states have left, and the first new one is about to enter.
  std::function<void()> begun{};
  /// All have entered, with the states that they push on entering.
  std::function<void()> done{};
  /// One did not enter. Those that did are still there, until the stack quits.
  std::function<void()> failing{};
  /// The stack has quit for that reason, and is empty.
  std::function<void(const std::string& cause)> failed{};
};

/// The options of the request that replaces the stack.
struct RestoreOptions {
  std::optional<Transition> transition{};
  std::optional<SkipGuards> skip_guards{};
};

/// Asks for the states to replace those of `stack`. Either all of them enter, or none stays.
void enter_stack(Stack& stack, LoadedStack loaded, RestoreCallbacks callbacks,
                 RestoreOptions options);

}  // namespace entracte::detail
