#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/storage/saves.hpp>

namespace entracte {
class Random;
class Stack;
}  // namespace entracte

namespace entracte::detail {

class DataFolder;

/// What `Saves` works on. All of it outlives the `Saves`.
struct SaveContext {
  DataFolder& folder;
  Stack& stack;
  Random& random;
  std::string game;  ///< Tells this game's saves from another's.
  std::function<DateTime()> now;
  std::vector<std::string> former_names{};  ///< What older saves of this game carry instead.
  /// How many exceptions have come out of the game's hooks so far.
  std::function<std::uint64_t()> exceptions = [] { return std::uint64_t{0}; };
};

/// The states that a game has added.
class SavedTypes {
 public:
  /// Gives what is wrong with it, if anything.
  std::string add(SavedType type);

  bool empty() const { return types_.empty(); }
  const SavedType* find(std::string_view name) const;
  const SavedType* find(const State& state) const;

 private:
  std::vector<SavedType> types_;
};

/// How restored states replace the stack.
struct RestoreManner {
  /// The old states have left, and the first new one is about to enter.
  std::function<void()> begun{};
  std::function<void(State&)> then{};
  std::optional<Transition> transition{};
  /// The game goes on, so its saved states are not asked whether they may leave.
  bool skips_guards = false;
};

struct SaveAccess {
  static const SavedTypes& types(const Saves& saves);
  static void mark_restored(Saveable& state) { state.restored_ = true; }

  /// Whether `Saves::save` would wait: for restored states to enter, or for a refill.
  static bool must_wait(const Saves& saves);
  /// Whether a saved state is on the game's stack, or one that is not paused.
  static bool has_saved_state(const Saves& saves, bool running_only);

  // These give the bare cause of a failure.

  /// A save of the states as they are, with no label or date, that goes to no file.
  static SaveResult capture_bytes(const Saves& saves, std::string& bytes);
  /// `Saves::restore` for a file's bytes. A fuzzer gets past the checksum with `seal_save`.
  static SaveResult restore_bytes(Saves& saves, std::string_view bytes, RestoreManner how = {});
};

}  // namespace entracte::detail
