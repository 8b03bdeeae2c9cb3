#pragma once

#include <span>
#include <vector>

#include "graphics/geometry.hpp"

namespace entracte::detail {

/// Closed contours, one after another.
struct Outline {
  std::vector<Vec2> points;
  std::vector<std::size_t> ends;

  void clear() {
    points.clear();
    ends.clear();
  }
  /// Ends the contour being added, unless it has no points.
  void close() {
    if (points.size() > (ends.empty() ? 0 : ends.back())) ends.push_back(points.size());
  }
  std::span<const Vec2> contour(std::size_t index) const {
    const std::size_t begin = index == 0 ? 0 : ends[index - 1];
    return std::span(points).subspan(begin, ends[index] - begin);
  }
};

/// How many straight pieces a quarter circle of that many pixels' radius needs to look round.
int quarter_steps(float radius);

/// Adds a clockwise contour of `4 * (steps + 1)` points.
void add_rounded_rect(Outline& outline, const Edges& box, float radius, int steps);

/// Adds the edge of a line through `points`, no two neighbours of which are equal. `steps` is as
/// for a quarter circle of half the width.
void add_stroke(Outline& outline, std::span<const Vec2> points, bool closed, float width,
                int steps);

bool is_convex(std::span<const Vec2> contour);

}  // namespace entracte::detail
