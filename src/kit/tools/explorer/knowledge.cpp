#include "tools/explorer/knowledge.hpp"

#include <algorithm>

namespace entracte::detail {
namespace {

constexpr int tries_for_a_trap = 100;

double novelty(const Knowledge::Tried& move) {
  const double times = 1 + move.count;
  return move.faulty ? 0 : move.appeal / (times * times * times);
}

}  // namespace

void Knowledge::learn(const Report& report) {
  const std::vector<std::string>& field = report.fields;
  if (report.topic == 'E') graph_.add({field[0], field[1], field[2]});
  if (report.topic == 'X') left_.insert(field[0]);
  if (report.topic != 'O' && report.topic != 'T' && report.topic != 'G') return;

  Screen& screen = screens_[field[0]];
  Tried& move = screen.moves[field[1]];
  if (report.topic == 'O') {
    move.appeal = static_cast<double>(report.number(2)) / 100;
    screen.promise = (std::max)(screen.promise, move.appeal);
  } else if (report.topic == 'T') {
    ++move.count;
    ++screen.tries;
    last_move_ = {field[0], field[1]};
  } else {
    move.led_to = field[2] == field[0] ? "" : field[2];
    move.ticks = report.number(3);
    if (field[1].empty()) idle_ticks_ += move.ticks;
  }
}

void Knowledge::blame_last_move() {
  if (find(last_move_.first, last_move_.second)) {
    screens_[last_move_.first].moves[last_move_.second].faulty = true;
  }
}

const Knowledge::Tried* Knowledge::find(const std::string& screen, const std::string& move) const {
  const auto known = screens_.find(screen);
  if (known == screens_.end()) return nullptr;
  const auto found = known->second.moves.find(move);
  return found == known->second.moves.end() ? nullptr : &found->second;
}

double Knowledge::promise(const Tried& move) const {
  const auto next = move.faulty ? screens_.end() : screens_.find(move.led_to);
  if (move.led_to.empty() || next == screens_.end()) return novelty(move);
  // What lies behind a move counts for less the longer the way, and the more often it was gone: a
  // menu item that is no longer offered must not lure for ever.
  const double discount = 0.7 / (1 + static_cast<double>(move.ticks) / 10'000 + move.count / 50.0);
  return (std::max)(novelty(move), discount * next->second.promise);
}

void Knowledge::review() {
  for (auto& [name, screen] : screens_) screen.promise = 0;
  for (int step = 0; step < 8; ++step) {
    for (auto& [name, screen] : screens_) {
      for (const auto& [label, move] : screen.moves) {
        if (step == 0 || !move.led_to.empty())
          screen.promise = (std::max)(screen.promise, promise(move));
      }
    }
  }
}

std::set<std::string> Knowledge::traps() const {
  std::set<std::string> found;
  for (const auto& [name, screen] : screens_) {
    const std::string lowest = name.substr(0, name.find('+'));
    const bool has_way_out = std::ranges::any_of(
        screen.moves, [](const auto& move) { return !move.second.led_to.empty(); });
    // A state that only ever opens others, as a hub does, is no trap while it is at the bottom.
    const bool is_hub = has_way_out && graph_.edges().contains({"", lowest, "push"});
    if (screen.tries >= tries_for_a_trap && !left_.contains(lowest) && !is_hub)
      found.insert(lowest);
  }
  found.erase("");
  return found;
}

}  // namespace entracte::detail
