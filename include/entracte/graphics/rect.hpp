#pragma once

#include <entracte/input/vec2.hpp>

namespace entracte {

/// A rectangle by its top left corner and size. Y grows downwards.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  /// The rectangle of that size around a point.
  static constexpr Rect centered(Vec2 center, Vec2 size) {
    return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
  }

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Vec2 position() const { return {x, y}; }
  constexpr Vec2 size() const { return {w, h}; }
  constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }
  constexpr bool empty() const { return !(w > 0 && h > 0); }

  /// The top and left edges are inside; the bottom and right ones are not.
  constexpr bool contains(Vec2 point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  /// The part that both cover; `empty()` if there is none.
  constexpr Rect intersection(const Rect& other) const {
    const float left = x > other.x ? x : other.x;
    const float top = y > other.y ? y : other.y;
    const float width = (right() < other.right() ? right() : other.right()) - left;
    const float height = (bottom() < other.bottom() ? bottom() : other.bottom()) - top;
    return {left, top, width > 0 ? width : 0, height > 0 ? height : 0};
  }
  constexpr bool overlaps(const Rect& other) const { return !intersection(other).empty(); }

  /// Smaller by that much on each side; larger if it is negative.
  constexpr Rect inset(float by) const { return inset(by, by); }
  constexpr Rect inset(float dx, float dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace entracte
