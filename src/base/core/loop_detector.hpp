#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <entracte/core/stack.hpp>

namespace entracte::detail {

/// Counts the requests that hooks make in one settling, to notice when they never stop (R14).
class LoopDetector {
 public:
  explicit LoopDetector(std::size_t limit) : limit_(limit) {}

  void restart() {
    count_ = 0;
    names_.clear();
  }

  /// The states named in the second half of the allowance are those of the loop.
  void count(const State* asker, const State* incoming) {
    if (++count_ <= limit_ / 2) return;
    for (const State* state : {asker, incoming}) {
      if (!state || names_.size() == most_names) continue;
      const std::string_view name = state->state_name();
      if (std::find(names_.begin(), names_.end(), name) == names_.end()) names_.emplace_back(name);
    }
  }

  bool found_loop() const { return count_ > limit_; }

  Error error() const {
    std::string names;
    for (const std::string& name : names_) names += (names.empty() ? "" : ", ") + name;
    return {ErrorCode::request_loop, names_.empty() ? "" : names_.front(),
            "Hooks made more than " + std::to_string(limit_) +
                " requests in a row, in a loop through [" + names +
                "]. Make one of them wait for an update or an event, or raise "
                "StackOptions::max_chained_requests."};
  }

 private:
  static constexpr std::size_t most_names = 16;

  std::size_t limit_;
  std::size_t count_ = 0;
  std::vector<std::string> names_;
};

}  // namespace entracte::detail
