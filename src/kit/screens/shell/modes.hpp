#pragma once

#include <optional>
#include <string>
#include <vector>

#include <entracte/screens/shell.hpp>

namespace entracte::detail {

/// A game's modes and difficulties: their names in files, and the score tables that they lead to.
class Modes {
 public:
  explicit Modes(const screens::ShellConfig& config);

  /// Whether there is anything to choose.
  bool offered() const { return config_.modes.size() > 1 || config_.difficulties.size() > 1; }

  /// An index that is out of range, or an id that is unknown, gives the usual one.
  screens::GameChoice valid(screens::GameChoice choice) const;
  screens::GameChoice with_ids(const std::string& mode, const std::string& difficulty) const;
  /// Empty where the game has no such list.
  std::string mode_id(screens::GameChoice choice) const;
  std::string difficulty_id(screens::GameChoice choice) const;

  /// `words`, followed by the names of those that were a choice.
  ui::Text describe(ui::Text words, screens::GameChoice choice, bool mode = true,
                    bool difficulty = true) const;

  const std::vector<screens::Leaderboard>& tables() const { return tables_; }
  /// Where in `tables` that one of `ShellConfig::scores` is, for that choice.
  std::optional<int> table_for(int table, screens::GameChoice choice) const;
  /// It holds the level's best score.
  ScoreTable table_of_level(int level, screens::GameChoice choice) const;

 private:
  std::string suffix(screens::GameChoice choice, bool mode, bool difficulty) const;

  const screens::ShellConfig& config_;
  std::vector<screens::Leaderboard> tables_;
  std::vector<int> first_tables_;
};

}  // namespace entracte::detail
