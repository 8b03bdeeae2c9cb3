#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include <entracte/core/stack.hpp>

#include "storage/saves/cbor_codec.hpp"
#include "storage/saves/save_access.hpp"
#include "storage/saves/saved_clocks.hpp"

namespace entracte::detail {

struct LoadedState;

/// States that have their fields from a save but have not entered, from the bottom up.
struct LoadedStack {
  LoadedStack();
  LoadedStack(LoadedStack&&) noexcept;
  /// From the top down, as a stack would.
  ~LoadedStack();

  int number = 0;                  ///< Which of its owner's child stacks it is.
  bool left_out = false;           ///< That child stack held states, none of which is saved.
  bool load_failed = false;        ///< The fault is not the file's.
  std::size_t jobs_to_resume = 0;  ///< See `Refill`.
  SavedTimeScale time_scale;
  std::vector<LoadedState> states;
};

struct LoadedState {
  std::unique_ptr<State> owned{};
  State* state = nullptr;  ///< Stays set when the stack has taken it over.
  int opener = -1;
  Duration time{};
  std::uint64_t index = 0;
  SavedTimeScale time_scale{};
  std::vector<LoadedStack> children{};
};

/// Writes the field "states" of the current record. Returns how many states it holds.
std::size_t write_stack(SaveCodec& codec, const SavedTypes& types, Stack& stack);

/// Whether the current record holds a state, or a version of one, that this game does not know.
bool holds_newer_state(SaveCodec& codec, const SavedTypes& types);

using MakeSaved = std::function<std::unique_ptr<State>(const SavedType&)>;

/// Reads it back: constructs the states for `stack` and runs their loads, without changing it.
LoadedStack read_stack(SaveCodec& codec, const SavedTypes& types, Stack& stack,
                       const MakeSaved& make);

}  // namespace entracte::detail
