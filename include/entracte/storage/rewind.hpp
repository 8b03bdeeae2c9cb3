#pragma once

#include <cstddef>
#include <memory>

#include <entracte/flow/transition.hpp>
#include <entracte/storage/saves.hpp>

namespace entracte {

/// Snapshots of the game in memory, to step back and forward through: `use<Rewind>()`. A snapshot
/// holds what a save does, and is restored as one is, but no file is touched. Every call may be
/// made from a hook.
///
///     if (in.pressed("undo")) (void)use<Rewind>().back();
class Rewind {
 public:
  static constexpr std::size_t default_budget = std::size_t{16} << 20;

  /// The runner makes it.
  Rewind(Stack& game, Saves& saves);
  ~Rewind();
  Rewind(const Rewind&) = delete;
  Rewind& operator=(const Rewind&) = delete;

  /// Keeps the present as a moment to go back to, and forgets the way forward. Where `Saves::save`
  /// would wait, so does this. It does nothing while a step is under way.
  SaveResult snapshot();
  /// Takes one after every so many updates in which a saved state has run, or as soon afterwards as
  /// `Saves::can_save`. Zero stops that. A failure stops it too, and is an error on the stack.
  void snapshot_every(int updates);

  /// Asks for the snapshot that many steps away, or the furthest that there is, to replace the
  /// whole stack. The present is kept, for the way there again. If there is no such snapshot, it
  /// cannot be restored or a step is under way, this says so and nothing changes.
  SaveResult back(int steps = 1, const Transition& transition = {});
  SaveResult forward(int steps = 1, const Transition& transition = {});
  /// Goes back to the latest snapshot and keeps it, so that the next retry goes there too.
  SaveResult retry(const Transition& transition = {});

  /// How many steps there are in each direction.
  int steps_back() const;
  int steps_forward() const;

  /// The most memory for all snapshots. The oldest make room, and then those furthest ahead.
  void set_budget(std::size_t bytes);
  std::size_t bytes_used() const;
  /// Forgets every snapshot. Restoring a save does so too, as does the shell when a game begins or
  /// ends.
  void clear();

 private:
  class Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace entracte
