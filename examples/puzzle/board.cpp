#include "board.hpp"

#include <algorithm>

namespace quayside {

Board::Board(std::string_view map) : map_(map) {
  Cell cell;
  for (const char letter : map) {
    if (letter == '@') docker_ = cell;
    if (letter == 'o' || letter == '*') crates_.push_back(cell);
    if (letter == 'x' || letter == '*') marks_.push_back(cell);
    cell = letter == ' ' ? Cell{0, cell.y + 1} : Cell{cell.x + 1, cell.y};
  }
  size_ = {cell.x, cell.y + 1};
}

Outcome Board::step(Cell way) {
  const Cell next = docker_ + way;
  const Cell beyond = next + way;
  const auto crate = std::ranges::find(crates_, next);
  if (!is_floor(next)) return Outcome::blocked;
  if (crate != crates_.end() && (!is_floor(beyond) || has_crate(beyond))) return Outcome::blocked;

  docker_ = next;
  if (crate == crates_.end()) return Outcome::walked;
  *crate = beyond;
  return ground(beyond) == Ground::mark ? Outcome::stowed : Outcome::pushed;
}

Ground Board::ground(Cell cell) const {
  if (cell.x < 0 || cell.y < 0 || cell.x >= size_.x || cell.y >= size_.y) return Ground::water;
  const int index = cell.y * (size_.x + 1) + cell.x;
  switch (map_[static_cast<std::size_t>(index)]) {
    case '~': return Ground::water;
    case '#': return Ground::bollard;
    case 'x':
    case '*': return Ground::mark;
    default: return Ground::deck;
  }
}

bool Board::has_crate(Cell cell) const { return std::ranges::count(crates_, cell) > 0; }

int Board::crates_left() const {
  return static_cast<int>(std::ranges::count_if(marks_, [&](Cell at) { return !has_crate(at); }));
}

bool Board::is_floor(Cell cell) const {
  return ground(cell) == Ground::deck || ground(cell) == Ground::mark;
}

void Board::fields(entracte::Archive& archive) {
  archive("docker", docker_)("crates", crates_);
  if (!archive.loading()) return;
  const auto on_floor = [this](Cell cell) { return is_floor(cell); };
  if (!on_floor(docker_) || crates_.size() != marks_.size() ||
      !std::ranges::all_of(crates_, on_floor)) {
    archive.fail("the crates do not fit this level");
  }
}

}  // namespace quayside
