#include <entracte/screens/high_scores.hpp>

#include <algorithm>
#include <charconv>

#include <entracte/ui.hpp>

#include "screens/style.hpp"

namespace entracte::screens {
namespace {

ui::Text date_of(const Score& score) {
  if (score.date.size() != sizeof "2000-01-31" - 1) return ui::verbatim(score.date);
  const auto number_at = [&](std::size_t start, std::size_t digits) {
    int number = 0;
    std::from_chars(score.date.data() + start, score.date.data() + start + digits, number);
    return number;
  };
  return ui::date(number_at(0, 4), number_at(5, 2), number_at(8, 2));
}

void add_leaderboard(ui::Menu& menu, const Leaderboard& board, const Scores& scores) {
  const std::vector<Score> entries = scores.list(board.table);
  if (entries.empty()) {
    menu.space(48);
    menu.label("No scores yet").size(ui::Size::lead).align(Align::center);
    menu.label("Finish a game to take the first place.").tone(ui::Tone::muted).align(Align::center);
    return;
  }
  menu.table({{.heading = ui::verbatim("#"), .align = Align::right},
              {.heading = "Name", .stretch = true},
              {.heading = board.heading, .align = Align::right},
              {.heading = "Date", .align = Align::right}});
  const std::optional<std::size_t> newest = scores.newest(board.table);
  for (std::size_t place = 0; place < entries.size(); ++place) {
    const Score& entry = entries[place];
    const ui::Item row =
        menu.row({ui::verbatim(std::to_string(place + 1)), ui::verbatim(entry.name),
                  detail::score_text(board, entry.value), date_of(entry)});
    if (place == newest) row.highlight();
  }
}

}  // namespace

std::string format_time(std::int64_t milliseconds) {
  const auto bits = static_cast<std::uint64_t>(milliseconds);
  const std::uint64_t hundredths = (milliseconds < 0 ? 0 - bits : bits) / 10;
  const auto two = [](std::uint64_t number) { return std::to_string(100 + number).substr(1); };
  const std::uint64_t minutes = hundredths / 6000;
  std::string text = milliseconds < 0 && hundredths > 0 ? "-" : "";
  text += minutes < 60 ? std::to_string(minutes)
                       : std::to_string(minutes / 60) + ':' + two(minutes % 60);
  return text + ':' + two(hundredths / 100 % 60) + '.' + two(hundredths % 100);
}

HighScores::HighScores(std::vector<Leaderboard> tables, int first)
    : tables_(std::move(tables)), first_(first) {}

void HighScores::on_enter() {
  ui::Menu& menu = ui::menu(*this).page("High scores");
  menu.on_back(detail::close_page(*this)).on_confirm(detail::close_page(*this), "OK");
  for (const Leaderboard& board : tables_) {
    if (tables_.size() > 1) {
      menu.tab(board.label.empty() ? ui::Text(detail::label_for(board.table.name)) : board.label);
    }
    add_leaderboard(menu, board, use<Scores>());
  }
  if (tables_.size() > 1)
    menu.open_tab(std::clamp(first_, 0, static_cast<int>(tables_.size()) - 1));
}

}  // namespace entracte::screens
