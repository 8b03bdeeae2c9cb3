#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>

namespace entracte::detail {

/// The snapshots before the present and after it, within a budget of bytes.
class History {
 public:
  using Snapshot = std::shared_ptr<const std::string>;

  explicit History(std::size_t budget) : budget_(budget) {}

  /// Its bytes, and what it takes to keep them.
  static std::size_t cost_of(const Snapshot& snapshot);

  int steps_back() const { return static_cast<int>(past_.size()); }
  int steps_forward() const { return static_cast<int>(future_.size()); }
  std::size_t budget() const { return budget_; }
  std::size_t used() const { return used_; }
  /// `steps` is negative for the past, and within reach.
  const Snapshot& at(int steps) const;

  /// Adds one to the past, and forgets the future.
  void add(Snapshot snapshot);
  /// Makes `at(steps)` the present. The old one, unless null, and those in between change sides.
  void step(int steps, Snapshot present);
  void forget_future();
  void clear();
  void set_budget(std::size_t budget);

 private:
  using Side = std::deque<Snapshot>;  // The nearest to the present comes last.

  void push(Side& side, Snapshot snapshot);
  Snapshot pop(Side& side);
  void keep_to_budget();

  Side past_;
  Side future_;
  std::size_t budget_;
  std::size_t used_ = 0;
};

}  // namespace entracte::detail
