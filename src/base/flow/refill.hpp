#pragma once

#include <entracte/core/extension.hpp>

namespace entracte::detail {

/// Calls a child stack's `on_empty`, and follows the work that this begins: timers, tasks,
/// subscriptions, waits for an answer, and whatever those begin in turn. That work may refill the
/// child stack, and a save cannot hold it. So a save waits for it. Since it may also never end, a
/// save goes ahead in the end, and the restore calls `on_empty` again.
class Refill {
 public:
  Refill(State& owner, Stack& child, Callback<void()>& on_empty)
      : owner_(owner), child_(child), on_empty_(on_empty) {}

  void owner_entered();
  void owner_updated();
  void child_changed();
  void child_settled();

  /// True if the child stack is empty and may be about to be filled. `played_above` is the time
  /// spent in a saved state under which the owner is paused.
  bool holds_up_saves(Duration played_above) const;

  /// For a save. Zero unless there is such work. Otherwise, the number of jobs by which a restored
  /// owner shows that it has taken up the work itself: one more than it entered with this time.
  std::size_t jobs_to_resume() const;
  /// Takes that number, after the restored owner's `on_enter`.
  void restore(std::size_t jobs_to_resume);

 private:
  State& owner_;
  Stack& child_;
  Callback<void()>& on_empty_;

  bool was_used_ = false;
  bool changed_ = false;    ///< Since `on_empty` was last called.
  bool call_owed_ = false;  ///< Its work was lost in a save.
  std::weak_ptr<void> work_;
  Duration empty_since_{};  ///< On the owner's clock.
  std::size_t jobs_on_entering_ = 0;
};

/// That of the owner's child stack with that number, which must exist.
Refill& refill_of(const State& owner, int number);

}  // namespace entracte::detail
