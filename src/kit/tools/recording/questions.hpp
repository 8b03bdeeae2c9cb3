#pragma once

#include <cstdint>
#include <utility>

namespace entracte::detail {

/// When a question with some key was asked: after how many ticks had begun, and after how many
/// questions with that key since then.
using QuestionTime = std::pair<std::uint64_t, std::uint64_t>;

/// Counts one key's questions in the same way for a recording and for its replay.
class QuestionCounter {
 public:
  /// A question from a draw hook is not counted, since a replay may draw more often or less.
  QuestionTime ask(std::uint64_t tick, bool drawing) {
    if (tick != next_.first) next_ = {tick, 0};
    const QuestionTime now = next_;
    if (!drawing) ++next_.second;
    return now;
  }

 private:
  QuestionTime next_{};
};

}  // namespace entracte::detail
