#pragma once

#include <cassert>

#include <entracte/core/state.hpp>

namespace entracte::detail {

/// The states on a stack, linked through their records. No call walks more states than it concerns.
class StateList {
 public:
  State* top() const { return top_; }
  State* bottom() const { return bottom_; }
  std::size_t size() const { return size_; }

  /// The lowest state that all those above it let through.
  State* lowest(bool Layer::* lets_through) const {
    State* state = top_;
    while (state != bottom_ && record_of(*state).layer.*lets_through)
      state = record_of(*state).below;
    return state;
  }

  /// With a null `below`, at the bottom.
  void insert_above(State* below, State& state) {
    Record& record = record_of(state);
    record.below = below;
    record.above = std::exchange(below ? record_of(*below).above : bottom_, &state);
    (record.above ? record_of(*record.above).below : top_) = &state;
    ++size_;

    const Record* above = record.above ? &record_of(*record.above) : nullptr;
    record.covered = above && (above->covered || !above->layer.update_below);
    record.input_blocked = above && (above->input_blocked || !above->layer.input_below);
    block_input_beneath(record, true);
  }

  void erase(State& state) {
    assert(size_ > 0);
    Record& record = record_of(state);
    block_input_beneath(record, false);
    (record.above ? record_of(*record.above).below : top_) = record.below;
    (record.below ? record_of(*record.below).above : bottom_) = record.above;
    --size_;
  }

 private:
  /// Tells the states for which this one is the only thing in the way of input.
  static void block_input_beneath(const Record& record, bool blocked) {
    if (record.layer.input_below || record.input_blocked) return;
    for (State* state = record.below; state; state = record_of(*state).below) {
      record_of(*state).input_blocked = blocked;
      if (!record_of(*state).layer.input_below) return;
    }
  }

  State* top_ = nullptr;
  State* bottom_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace entracte::detail
