#include "screens/shell/modes.hpp"

#include <algorithm>
#include <utility>

#include <entracte/ui/translator.hpp>

#include "screens/style.hpp"

namespace entracte::detail {
namespace {

using screens::GameChoice;
using screens::Mode;

std::string id_in(const std::vector<Mode>& list, int index) {
  if (list.empty()) return {};
  const Mode& mode = list[static_cast<std::size_t>(index)];
  return mode.id.empty() ? ui::Translator::in_english(mode.name) : mode.id;
}

int valid_in(const std::vector<Mode>& list, int index) {
  if (index >= 0 && index < std::ssize(list)) return index;
  const auto usual = std::ranges::find_if(list, &Mode::usual);
  return usual == list.end() ? 0 : static_cast<int>(usual - list.begin());
}

int index_in(const std::vector<Mode>& list, const std::string& id) {
  int index = 0;
  while (index < std::ssize(list) && id_in(list, index) != id) ++index;
  return valid_in(list, index);
}

int tables_for(const std::vector<Mode>& list, bool each) {
  return each ? std::max(1, static_cast<int>(list.size())) : 1;
}

}  // namespace

Modes::Modes(const screens::ShellConfig& config) : config_(config) {
  for (const screens::Leaderboard& board : config.scores) {
    first_tables_.push_back(static_cast<int>(tables_.size()));
    for (int mode = 0; mode < tables_for(config.modes, board.per_mode); ++mode) {
      for (int level = 0; level < tables_for(config.difficulties, board.per_difficulty); ++level) {
        screens::Leaderboard& own = tables_.emplace_back(board);
        own.table.name += suffix({mode, level}, board.per_mode, board.per_difficulty);
        if (own.label.empty() && config.scores.size() > 1) own.label = label_for(board.table.name);
        own.label = describe(own.label, {mode, level}, board.per_mode, board.per_difficulty);
      }
    }
  }
}

GameChoice Modes::valid(GameChoice choice) const {
  return {valid_in(config_.modes, choice.mode), valid_in(config_.difficulties, choice.difficulty)};
}

GameChoice Modes::with_ids(const std::string& mode, const std::string& difficulty) const {
  return {index_in(config_.modes, mode), index_in(config_.difficulties, difficulty)};
}

std::string Modes::mode_id(GameChoice choice) const { return id_in(config_.modes, choice.mode); }

std::string Modes::difficulty_id(GameChoice choice) const {
  return id_in(config_.difficulties, choice.difficulty);
}

ui::Text Modes::describe(ui::Text words, GameChoice choice, bool mode, bool difficulty) const {
  const auto add = [&words](const std::vector<Mode>& list, int index) {
    if (list.size() < 2) return;
    const ui::Text& name = list[static_cast<std::size_t>(index)].name;
    words = words.empty()
                ? name
                : ui::Text("{first} · {second}").with("first", words).with("second", name);
  };
  if (mode) add(config_.modes, choice.mode);
  if (difficulty) add(config_.difficulties, choice.difficulty);
  return words;
}

std::string Modes::suffix(GameChoice choice, bool mode, bool difficulty) const {
  const auto part = [](const std::vector<Mode>& list, int index, const char* mark) {
    return index == valid_in(list, -1) ? "" : mark + id_in(list, index);
  };
  return (mode ? part(config_.modes, choice.mode, "/") : "") +
         (difficulty ? part(config_.difficulties, choice.difficulty, ":") : "");
}

std::optional<int> Modes::table_for(int table, GameChoice choice) const {
  if (table < 0 || table >= std::ssize(config_.scores)) return std::nullopt;
  const screens::Leaderboard& board = config_.scores[static_cast<std::size_t>(table)];
  return first_tables_[static_cast<std::size_t>(table)] +
         (board.per_mode ? choice.mode : 0) *
             tables_for(config_.difficulties, board.per_difficulty) +
         (board.per_difficulty ? choice.difficulty : 0);
}

ScoreTable Modes::table_of_level(int level, GameChoice choice) const {
  return {"best-" + level_id(config_.levels, level) + suffix(choice, true, true), 1,
          config_.level_score.table.better, true};
}

}  // namespace entracte::detail
