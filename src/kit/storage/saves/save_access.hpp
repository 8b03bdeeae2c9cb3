#pragma once

#include <cstdint>
#include <functional>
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

struct SaveAccess {
  static const SavedTypes& types(const Saves& saves);
  static void mark_restored(Saveable& state) { state.restored_ = true; }

  /// `Saves::restore` for a file's bytes. A fuzzer gets past the checksum with `seal_save`.
  static SaveResult restore_bytes(Saves& saves, std::string_view bytes,
                                  std::function<void(State&)> then = {});
};

}  // namespace entracte::detail
