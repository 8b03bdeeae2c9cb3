#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>
#include <entracte/storage/scores.hpp>

namespace entracte::screens {

/// A table of `Scores`, as the player sees it.
struct Leaderboard {
  /// Of its tab, where there are several. By default the table's name.
  ENTRACTE_AWAIT_SAFE ui::Text label{};
  ENTRACTE_AWAIT_SAFE ScoreTable table{};
  ENTRACTE_AWAIT_SAFE ui::Text heading = "Score";  ///< Of the column of values.
  /// The words for a value, such as `format_time`. By default its digits.
  ENTRACTE_AWAIT_SAFE std::function<std::string(std::int64_t)> format{};
  /// In the shell, each mode or each difficulty gets a table of its own.
  bool per_mode = false;
  bool per_difficulty = false;
};

/// Milliseconds as "1:07.25", or "1:02:07.25" from an hour on.
std::string format_time(std::int64_t milliseconds);

/// The best scores with names and dates, a tab for each table. The entry that this run added last
/// is highlighted.
class HighScores : public State {
 public:
  /// It opens on table number `first`. Back and Confirm pop.
  explicit HighScores(std::vector<Leaderboard> tables = {Leaderboard{}}, int first = 0);

 protected:
  void on_enter() override;

 private:
  std::vector<Leaderboard> tables_;
  int first_;
};

}  // namespace entracte::screens
