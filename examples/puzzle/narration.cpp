#include "narration.hpp"

#include <cstdlib>

namespace quayside {
using namespace entracte;

namespace {

ui::Text square_name(const Board& board, Cell cell) {
  const bool marked = board.ground(cell) == Ground::mark;
  if (cell == board.docker()) return marked ? "you on a mark" : "you";
  if (board.has_crate(cell)) return marked ? "stowed crate" : "crate";
  if (board.ground(cell) == Ground::water) return "water";
  if (board.ground(cell) == Ground::bollard) return "bollard";
  return marked ? "mark" : "deck";
}

ui::Text joined(const ui::Text& first, const ui::Text& second) {
  if (first.empty()) return second;
  return ui::Text("{first}, {second}").with("first", first).with("second", second);
}

ui::Text bearing(Cell to) {
  const auto across = ui::Text(to.x < 0 ? "{n} left" : "{n} right").with("n", std::abs(to.x));
  const auto along = ui::Text(to.y < 0 ? "{n} up" : "{n} down").with("n", std::abs(to.y));
  if (to == Cell{}) return "under you";
  return to.y == 0 ? across : to.x == 0 ? along : joined(across, along);
}

}  // namespace

void say_step(ui::Narrator& narrator, const Board& board, Cell way, Outcome outcome) {
  if (outcome == Outcome::blocked) {
    const Cell next = board.docker() + way;
    const bool crate = board.has_crate(next);
    const ui::Text line = crate ? "The crate is blocked: {thing}." : "Blocked: {thing}.";
    return narrator.say(line.with("thing", square_name(board, crate ? next + way : next)), true);
  }
  const bool walked = outcome == Outcome::walked;
  narrator.say(walked ? "Stepped." : outcome == Outcome::pushed ? "Pushed." : "Stowed!", true);
}

void say_places(ui::Narrator& narrator, const Board& board) {
  const Cell you = board.docker();
  narrator.say(ui::Text("Column {x}, row {y}.").with("x", you.x + 1).with("y", you.y + 1));
  for (const Cell crate : board.crates()) {
    if (board.ground(crate) == Ground::mark) continue;
    narrator.say(ui::Text("Crate {where}.").with("where", bearing(crate - you)));
  }
  for (const Cell mark : board.marks()) {
    if (board.has_crate(mark)) continue;
    narrator.say(ui::Text("Mark {where}.").with("where", bearing(mark - you)));
  }
}

void say_rows(ui::Narrator& narrator, const Board& board) {
  for (int y = 0; y < board.size().y; ++y) {
    ui::Text row;
    for (int x = 0; x < board.size().x; ++x) row = joined(row, square_name(board, {x, y}));
    narrator.say(ui::Text("Row {y}: {squares}.").with("y", y + 1).with("squares", row), y == 0);
  }
}

}  // namespace quayside
