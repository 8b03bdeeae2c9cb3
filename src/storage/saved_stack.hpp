#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include <entracte/core/stack.hpp>

#include "storage/cbor_codec.hpp"
#include "storage/save_access.hpp"

namespace entracte::detail {

struct LoadedState;

/// States that have their fields from a save but have not entered, from the bottom up.
struct LoadedStack {
  LoadedStack();
  LoadedStack(LoadedStack&&) noexcept;
  /// From the top down, as a stack would.
  ~LoadedStack();

  int number = 0;  ///< Which of its owner's child stacks it is.
  std::vector<LoadedState> states;
};

struct LoadedState {
  std::unique_ptr<State> owned{};
  State* state = nullptr;  ///< Stays set when the stack has taken it over.
  int opener = -1;
  Duration time{};
  std::uint64_t index = 0;
  std::vector<LoadedStack> children{};
};

/// Writes the field "states" of the current record. Returns how many states it holds.
std::size_t write_stack(SaveCodec& codec, const SavedTypes& types, Stack& stack);

/// Reads it back, constructing states for `stack` without changing it.
LoadedStack read_stack(SaveCodec& codec, const SavedTypes& types, Stack& stack);

/// Asks for the states to replace those of `stack`. `begun` is called before the first enters, and
/// `done` when all have, with the states that they push on entering.
void enter_stack(Stack& stack, LoadedStack loaded, std::function<void()> begun = {},
                 std::function<void()> done = {});

}  // namespace entracte::detail
