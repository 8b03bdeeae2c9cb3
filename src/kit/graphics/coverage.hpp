#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graphics/geometry.hpp"

namespace entracte::detail {

/// Turns outlines into rectangles of pixels that they cover equally, by exact area. This is how
/// edges are smooth on a renderer that knows only whole pixels.
class Coverage {
 public:
  struct Run {
    int left;
    int right;
    std::uint8_t coverage;

    friend bool operator==(const Run&, const Run&) = default;
  };

  /// Begins a shape, of which only `area` (whole pixels) matters.
  void start(const Edges& area);
  /// Adds a closed contour. One that winds the other way makes a hole.
  void add(std::span<const Vec2> contour);

  /// Calls `emit(Edges, coverage)`. Rows that are alike come as one.
  template <class Emit>
  void sweep(Emit emit) {
    above_.clear();
    std::size_t since = 0;
    for (std::size_t row = 0; row <= rows_.size(); ++row) {
      collect(row);
      if (runs_ == above_) continue;
      for (const Run& run : above_) {
        emit(Edges{static_cast<float>(run.left), area_.top + static_cast<float>(since),
                   static_cast<float>(run.right), area_.top + static_cast<float>(row)},
             run.coverage);
      }
      above_.swap(runs_);
      since = row;
    }
  }

 private:
  /// How much the coverage changes from pixel `x` on. A row is a list of these, ordered by `x`.
  struct Cell {
    int x;
    float change;
    int next;
  };

  void add_edge(Vec2 from, Vec2 to);
  void add_in_row(int row, float x0, float x1, float height);
  void add_step(int row, float x, float height);
  void add_cell(int row, int x, float change);
  void collect(std::size_t row);

  Edges area_;
  std::vector<int> rows_;
  std::vector<Cell> cells_;
  int last_row_ = -1;
  int last_cell_ = -1;
  std::vector<Run> runs_;
  std::vector<Run> above_;
};

}  // namespace entracte::detail
