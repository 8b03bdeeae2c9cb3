#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/app.hpp"

namespace entracte::detail {

/// What a recording keeps of a game after a tick, to tell whether a replay is still the same.
class Fingerprint {
 public:
  /// Looks at the game as it is now. Returns true if its states are others than last time.
  bool take(App& app);

  /// From the bottom up, each state followed by those of its child stacks.
  const std::vector<std::string>& names() const { return names_; }
  /// One for each name, and a last one for the random generator.
  const std::vector<std::uint16_t>& sums() const { return sums_; }
  /// The places in `names` of the states that have saved fields.
  const std::vector<std::size_t>& saved() const { return saved_; }
  std::uint16_t total() const { return total_; }

 private:
  void add_state(State& state);
  void add_sum(std::uint64_t hash);

  std::vector<std::string> names_;
  std::vector<std::uint16_t> sums_;
  std::vector<std::size_t> saved_;
  std::uint64_t running_total_ = 0;
  std::uint16_t total_ = 0;
  bool renamed_ = false;
};

}  // namespace entracte::detail
