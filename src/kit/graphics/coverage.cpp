#include "graphics/coverage.hpp"

namespace entracte::detail {

void Coverage::start(const Edges& area) {
  area_ = area;
  rows_.assign(area.empty() ? 0 : static_cast<std::size_t>(area.height()), -1);
  cells_.clear();
  last_row_ = -1;
}

void Coverage::add(std::span<const Vec2> contour) {
  if (rows_.empty()) return;
  for (std::size_t i = 0; i < contour.size(); ++i) {
    add_edge(contour[i], contour[(i + 1) % contour.size()]);
  }
}

void Coverage::add_edge(Vec2 from, Vec2 to) {
  const float sign = from.y < to.y ? 1 : -1;
  if (sign < 0) std::swap(from, to);
  const float end = (std::min)(to.y, area_.bottom);
  const double slope = (double{to.x} - from.x) / (double{to.y} - from.y);
  const auto x_at = [&](float y) {
    return static_cast<float>(from.x + (double{y} - from.y) * slope);
  };
  for (float y = (std::max)(from.y, area_.top); y < end;) {
    const float row = std::floor(y);
    const float next = (std::min)(row + 1, end);
    add_in_row(static_cast<int>(row - area_.top), x_at(y), x_at(next), (next - y) * sign);
    y = next;
  }
}

void Coverage::add_in_row(int row, float x0, float x1, float height) {
  if (x1 < x0) std::swap(x0, x1);
  if (x1 - x0 < 1e-3f || x1 <= area_.left || x0 >= area_.right) {
    add_step(row, std::clamp(x0, area_.left, area_.right), height);
    return;
  }
  const float rate = height / (x1 - x0);
  if (x0 < area_.left) add_step(row, area_.left, rate * (area_.left - x0));
  const float end = (std::min)(x1, area_.right);
  for (float x = (std::max)(x0, area_.left); x < end;) {
    const float next = (std::min)(std::floor(x) + 1, end);
    add_step(row, (x + next) / 2, rate * (next - x));
    x = next;
  }
  if (x1 > end) add_step(row, end, rate * (x1 - end));
}

void Coverage::add_step(int row, float x, float height) {
  const float pixel = std::floor(x);
  add_cell(row, static_cast<int>(pixel), height * (pixel + 1 - x));
  if (x > pixel) add_cell(row, static_cast<int>(pixel) + 1, height * (x - pixel));
}

void Coverage::add_cell(int row, int x, float change) {
  // Edges add their cells from left to right, so the search can mostly go on where it ended.
  int before = -1;
  int at = row == last_row_ && cells_[last_cell_].x <= x ? last_cell_ : rows_[row];
  while (at >= 0 && cells_[at].x < x) {
    before = at;
    at = cells_[at].next;
  }
  if (at < 0 || cells_[at].x != x) {
    cells_.push_back({x, 0, at});
    at = static_cast<int>(cells_.size()) - 1;
    (before < 0 ? rows_[row] : cells_[before].next) = at;
  }
  cells_[at].change += change;
  last_row_ = row;
  last_cell_ = at;
}

void Coverage::collect(std::size_t row) {
  runs_.clear();
  if (row >= rows_.size()) return;
  float sum = 0;
  for (int at = rows_[row]; at >= 0 && cells_[at].next >= 0; at = cells_[at].next) {
    sum += cells_[at].change;
    const Run run{cells_[at].x, cells_[cells_[at].next].x,
                  static_cast<std::uint8_t>(snap(saturate(std::abs(sum)) * 255))};
    if (run.coverage == 0) continue;
    if (!runs_.empty() && runs_.back().right == run.left && runs_.back().coverage == run.coverage) {
      runs_.back().right = run.right;
    } else {
      runs_.push_back(run);
    }
  }
}

}  // namespace entracte::detail
