#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace entracte {

/// Random numbers that are the same, ranges included, with every compiler and on every system.
///
/// The runner provides one, seeded through `--seed`, a recording or the system: `use<Random>()`.
/// In `on_draw` that one gives numbers from a stream of its own, so drawing cannot disturb the
/// game. It is xoshiro256** and no use for secrets.
class Random {
 public:
  /// Everything that decides the numbers to come.
  using Snapshot = std::array<std::uint64_t, 4>;

  explicit Random(std::uint64_t seed = 0);

  /// 64 random bits.
  std::uint64_t next();
  /// From 0 up to but not including `count`, without bias. 0 if `count` is 0.
  std::uint64_t below(std::uint64_t count);
  /// From `low` to `high`, both included. They may come in either order.
  int between(int low, int high);
  /// From `low` up to but not including `high`.
  float uniform(float low = 0, float high = 1);
  /// True with that probability, 0 to 1.
  bool chance(double probability);

  /// One of `items`, which must not be empty.
  template <class Items>
  auto& pick(Items& items) {
    return items[static_cast<std::size_t>(below(std::size(items)))];
  }

  /// Puts `items` in random order. `std::shuffle` differs between standard libraries.
  template <class Items>
  void shuffle(Items& items) {
    using std::swap;
    for (std::size_t left = std::size(items); left > 1; --left) {
      swap(items[left - 1], items[static_cast<std::size_t>(below(left))]);
    }
  }

  Snapshot snapshot() const { return words_; }
  /// Goes on from where `snapshot` was taken. All zeros, which no generator gives, is seed 0.
  void restore(const Snapshot& snapshot);

  bool operator==(const Random&) const = default;

 private:
  Snapshot words_{};
};

}  // namespace entracte
