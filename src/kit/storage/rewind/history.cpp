#include "storage/rewind/history.hpp"

#include <cstdlib>
#include <utility>

namespace entracte::detail {

// The same figure on every system, so that a replay keeps the same snapshots.
std::size_t History::cost_of(const Snapshot& snapshot) { return snapshot->size() + 128; }

const History::Snapshot& History::at(int steps) const {
  return (steps < 0 ? past_ : future_).end()[-std::abs(steps)];
}

void History::add(Snapshot snapshot) {
  forget_future();
  push(past_, std::move(snapshot));
  keep_to_budget();
}

void History::step(int steps, Snapshot present) {
  Side& from = steps < 0 ? past_ : future_;
  Side& to = steps < 0 ? future_ : past_;
  for (int left = std::abs(steps); left > 0 && !from.empty(); --left) {
    if (present) push(to, std::move(present));
    present = pop(from);
  }
  keep_to_budget();
}

void History::forget_future() {
  while (!future_.empty()) pop(future_);
}

void History::clear() {
  past_.clear();
  future_.clear();
  used_ = 0;
}

void History::set_budget(std::size_t budget) {
  budget_ = budget;
  keep_to_budget();
}

void History::push(Side& side, Snapshot snapshot) {
  used_ += cost_of(snapshot);
  side.push_back(std::move(snapshot));
}

History::Snapshot History::pop(Side& side) {
  Snapshot nearest = std::move(side.back());
  side.pop_back();
  used_ -= cost_of(nearest);
  return nearest;
}

void History::keep_to_budget() {
  while (used_ > budget_) {
    Side& side = past_.empty() ? future_ : past_;
    used_ -= cost_of(side.front());
    side.pop_front();
  }
}

}  // namespace entracte::detail
