#pragma once

#include <entracte/kit.hpp>

#include <string_view>
#include <vector>

namespace quayside {

struct Cell {
  int x = 0;
  int y = 0;

  Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  bool operator==(const Cell&) const = default;
};

enum class Ground { water, deck, mark, bollard };
enum class Outcome { blocked, walked, pushed, stowed };

/// The rules. A map is rows with spaces between them, made of `~` water, `.` deck, `#` a bollard,
/// `x` a mark, `o` a crate, `*` a crate on a mark and `@` the docker.
class Board {
 public:
  explicit Board(std::string_view map);

  Outcome step(Cell way);

  Cell size() const { return size_; }
  Cell docker() const { return docker_; }
  const std::vector<Cell>& crates() const { return crates_; }
  const std::vector<Cell>& marks() const { return marks_; }
  Ground ground(Cell cell) const;
  bool has_crate(Cell cell) const;
  int crates_left() const;

  void fields(entracte::Archive& archive);

 private:
  bool is_floor(Cell cell) const;

  std::string_view map_;
  Cell size_;
  Cell docker_;
  std::vector<Cell> crates_;
  std::vector<Cell> marks_;
};

}  // namespace quayside
