#pragma once

#include <functional>
#include <span>
#include <vector>

#include "graphics/transitions/effect.hpp"

namespace entracte::detail {

struct SheetPoint {
  Vec2 position;
  Vec2 uv;
  float light = 1;    ///< From 0 for black, to 1.
  float arrived = 0;  ///< From 0 for the old picture, to 1 for the new.
};

/// A grid, or else a convex polygon.
struct SheetPart {
  std::vector<SheetPoint> points;
  std::size_t row_length = 0;        ///< 0 for a polygon.
  Color wash = colors::transparent;  ///< Lies on the picture, if it shows only one.

  /// Calls `visit` with the corners of the polygon, or of each cell.
  template <class Visit>
  void each_shape(const Visit& visit) const {
    if (row_length == 0) return visit(std::span(points));
    for (std::size_t i = row_length; i < points.size(); ++i) {
      if (i % row_length == 0) continue;
      const std::size_t above = i - row_length;
      const std::array cell{points[above - 1], points[above], points[i], points[i - 1]};
      visit(std::span<const SheetPoint>(cell));
    }
  }
};

/// A mesh that shows both pictures of a transition. What is added later lies on top.
class Sheet {
 public:
  /// `point(at)` gives each corner, for `at` from 0 to 1 both ways.
  void add_grid(int columns, int rows, const std::function<SheetPoint(Vec2)>& point);
  void add_polygon(std::vector<SheetPoint> convex, Color wash = colors::transparent);

  void draw(const Shot& s) const { draw(s, false); }
  /// The same, and a little quicker, for a sheet that covers the whole picture.
  void draw_over_all(const Shot& s) const { draw(s, true); }

 private:
  void draw(const Shot& s, bool covers) const;

  std::vector<SheetPart> parts_;
};

/// For effects that take the old picture off the new one. A pop plays them backwards.
struct Uncovering {
  explicit Uncovering(const Shot& s)
      : t(s.back ? 1 - s.t : s.t), cover(s.back ? 1 : 0), beneath(s.back ? s.from : s.to) {}

  float t;      ///< How far the cover is off.
  float cover;  ///< Its picture, as `SheetPoint::arrived`.
  const Image& beneath;
};

}  // namespace entracte::detail
