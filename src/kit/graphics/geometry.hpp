#pragma once

#include <entracte/graphics/rect.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "graphics/backend_names.hpp"

namespace entracte::detail {

inline constexpr float half_turn = std::numbers::pi_v<float>;

inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline Vec2 unit(Vec2 v) {
  const float size = length(v);
  return size > 0 ? v / size : Vec2{};
}
/// Clockwise.
inline Vec2 rotated(Vec2 v, float angle) {
  const float c = std::cos(angle);
  const float s = std::sin(angle);
  return {v.x * c - v.y * s, v.x * s + v.y * c};
}
inline bool is_finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

/// Halves always go up, so that shapes keep their size on either side of zero.
inline float snap(float x) { return std::floor(x + 0.5f); }

/// 0 for NaN.
inline float saturate(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

/// As `Color::faded`, and quick for what is not faded at all.
inline Color faded(Color color, float opacity) {
  return opacity >= 1 ? color : color.faded(opacity);
}

inline float smooth_step(float x) {
  const float t = saturate(x);
  return t * t * (3 - 2 * t);
}

/// A rectangle by its edges.
struct Edges {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  static Edges of(Rect r) { return {r.x, r.y, r.right(), r.bottom()}; }
  static Edges of(PixelRect r) {
    return {static_cast<float>(r.x), static_cast<float>(r.y), static_cast<float>(r.x + r.w),
            static_cast<float>(r.y + r.h)};
  }
  static Edges around(std::span<const Vec2> points) {
    Edges box{points[0].x, points[0].y, points[0].x, points[0].y};
    for (const Vec2 p : points) {
      box = {(std::min)(box.left, p.x), (std::min)(box.top, p.y), (std::max)(box.right, p.x),
             (std::max)(box.bottom, p.y)};
    }
    return box;
  }

  float width() const { return right - left; }
  float height() const { return bottom - top; }
  /// Also true if an edge is NaN.
  bool empty() const { return !(right > left && bottom > top); }
  Rect rect() const { return {left, top, width(), height()}; }
  Edges snapped() const { return {snap(left), snap(top), snap(right), snap(bottom)}; }
  Edges grown(float by) const { return {left - by, top - by, right + by, bottom + by}; }
  Edges within(const Edges& o) const {
    return {left < o.left ? o.left : left, top < o.top ? o.top : top,
            right > o.right ? o.right : right, bottom > o.bottom ? o.bottom : bottom};
  }
  Edges joined(const Edges& o) const {
    return {(std::min)(left, o.left), (std::min)(top, o.top), (std::max)(right, o.right),
            (std::max)(bottom, o.bottom)};
  }
  bool holds(const Edges& o) const {
    return o.left >= left && o.top >= top && o.right <= right && o.bottom <= bottom;
  }
  std::array<Vec2, 4> corners() const {
    return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
  }
  /// For a box of whole, modest numbers.
  PixelRect pixels() const {
    return {static_cast<int>(left), static_cast<int>(top), static_cast<int>(width()),
            static_cast<int>(height())};
  }
};

inline Edges moved(const Edges& box, Vec2 by) {
  return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

/// A part of a texture, and where it goes.
struct Sprite {
  Edges box;  ///< Empty if there is nothing to draw.
  Edges uv;
};

/// What lies on one side of a straight line.
struct HalfPlane {
  Vec2 inward;  ///< One pixel long, at right angles to the line.
  float offset;

  /// How far inside a point is.
  float depth(Vec2 point) const { return dot(inward, point) - offset; }
};

/// Maps a point to `origin + x * point.x + y * point.y`.
struct Affine {
  Vec2 x{1, 0};
  Vec2 y{0, 1};
  Vec2 origin{};

  Vec2 turn(Vec2 v) const { return {x.x * v.x + y.x * v.y, x.y * v.x + y.y * v.y}; }
  Vec2 operator()(Vec2 p) const {
    return {origin.x + x.x * p.x + y.x * p.y, origin.y + x.y * p.x + y.y * p.y};
  }
  /// First `inner`, then this.
  Affine operator*(const Affine& inner) const {
    return {turn(inner.x), turn(inner.y), (*this)(inner.origin)};
  }
  Affine inverse() const {
    const float area = cross(x, y);
    if (area == 0) return {{}, {}, {}};
    Affine back{Vec2{y.y, -x.y} / area, Vec2{-y.x, x.x} / area, {}};
    back.origin = -back.turn(origin);
    return back;
  }
  /// The upright box around the mapped one.
  Edges bounds(const Edges& box) const {
    if (on_axes() && x.x > 0 && y.y > 0 && !box.empty()) {
      return {origin.x + x.x * box.left, origin.y + y.y * box.top, origin.x + x.x * box.right,
              origin.y + y.y * box.bottom};
    }
    auto corners = box.corners();
    for (Vec2& corner : corners) corner = (*this)(corner);
    return Edges::around(corners);
  }

  /// Exactly upright, as most are, which spares the sums.
  bool on_axes() const { return x.y == 0 && y.x == 0; }
  bool upright() const { return on_axes() || std::abs(x.y) + std::abs(y.x) <= 1e-6f * scale(); }
  /// Whether circles stay circles, to within the rounding of a letterbox.
  bool uniform() const {
    if (on_axes() && x.x == y.y) return true;
    return std::abs(length(x) - length(y)) + std::abs(dot(unit(x), y)) <= 0.01f * scale();
  }
  float scale() const { return std::sqrt(std::abs(cross(x, y))); }
};

}  // namespace entracte::detail
