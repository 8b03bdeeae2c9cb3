#pragma once

#include <cstdint>
#include <vector>

#include <entracte/core/extension.hpp>
#include <entracte/flow/child_stack.hpp>

namespace entracte::detail {

enum class WalkOrder : std::uint8_t { bottom_up, top_down };

/// Calls `visit(state, depth)` for each state, and right after it for those of its child stacks,
/// whose depth is one more.
template <class Visit>
void walk_states(Stack& stack, WalkOrder order, const Visit& visit, int depth = 0) {
  const bool upwards = order == WalkOrder::bottom_up;
  State* state = stack.top();
  while (upwards && state && inspect(*state).below) state = inspect(*state).below;
  for (; state; state = upwards ? inspect(*state).above : inspect(*state).below) {
    visit(*state, depth);
    for (const auto& child : child_stacks(*state)) {
      walk_states(*child.second, order, visit, depth + 1);
    }
  }
}

/// From the bottom up, each state followed by those of its child stacks.
inline std::vector<State*> all_states(Stack& stack) {
  std::vector<State*> all;
  walk_states(stack, WalkOrder::bottom_up, [&](State& state, int) { all.push_back(&state); });
  return all;
}

}  // namespace entracte::detail
