#include <vector>

#include "graphics/transitions/sheet.hpp"

namespace entracte {
namespace detail {
namespace {

/// A page that is rolled over a cylinder, which lies across it and travels from corner to corner.
class Curl {
 public:
  Curl(Vec2 size, float t)
      : size_(size),
        across_(unit({1, 0.3f})),
        radius_(size.y * 0.13f),
        fold_(blend(dot(size, across_), -radius_ * 2.2f, t)) {}

  float radius() const { return radius_; }
  /// Where the page begins to rise, at that height.
  float fold_at(float y) const { return (fold_ - y * across_.y) / across_.x; }

  /// The part of the page between two distances from the fold. `light(distance)` lights it; with
  /// `rolled` it follows the curl, and otherwise lies flat.
  template <class Light>
  std::vector<SheetPoint> part(float begin, float end, bool rolled, float arrived,
                               Light light) const {
    std::vector<SheetPoint> points;
    const auto add_point = [&](Vec2 p, float d) {
      points.push_back({rolled ? p + across_ * (rolled_distance(d) - d) : p,
                        {p.x / size_.x, p.y / size_.y},
                        light(d),
                        arrived});
    };
    const auto corners = Edges{0, 0, size_.x, size_.y}.corners();
    for (std::size_t i = 0; i < 4; ++i) {
      const Vec2 a = corners[i];
      const Vec2 b = corners[(i + 1) % 4];
      const float da = dot(a, across_) - fold_;
      const float db = dot(b, across_) - fold_;
      if (da >= begin && da <= end) add_point(a, da);
      for (const float d : da < db ? std::array{begin, end} : std::array{end, begin}) {
        if ((da < d) != (db < d)) add_point(a + (b - a) * ((d - da) / (db - da)), d);
      }
    }
    return points;
  }

 private:
  float rolled_distance(float d) const {
    if (d <= 0) return d;
    return d < radius_ * half_turn ? radius_ * std::sin(d / radius_) : radius_ * half_turn - d;
  }

  Vec2 size_;
  Vec2 across_;
  float radius_;
  float fold_;
};

void draw_page_turn(const Shot& s) {
  constexpr int steps = 8;
  const Uncovering u(s);
  const Curl curl(s.size, u.t);
  const float r = curl.radius();
  const float quarter = r * half_turn / 2;
  const auto facing = [&](float d) {
    return std::abs(std::cos(std::clamp(d, 0.0f, 2 * quarter) / r));
  };
  const auto shadow = [&](float d) { return 0.1f + 0.9f * d / (2.2f * r); };
  const auto front = [&](float d) { return 0.45f + 0.55f * facing(d); };
  const auto rear = [&](float d) { return 0.5f + 0.5f * std::sqrt(facing(d)); };
  // The back is paper, with the print showing faintly through.
  constexpr Color paper = rgb(0xf6f2e8).faded(0.86f);

  Sheet sheet;
  sheet.add_polygon(curl.part(0, 2.2f * r, false, 1 - u.cover, shadow));
  for (int i = 0; i < 2 * steps; ++i) {
    const float begin = quarter * fraction(i, steps);
    const float end = quarter * fraction(i + 1, steps);
    if (i < steps) {
      sheet.add_polygon(curl.part(begin, end, true, u.cover, front));
    } else {
      sheet.add_polygon(curl.part(begin, end, true, u.cover, rear), paper);
    }
  }
  const auto flap = curl.part(2 * quarter, 2 * (s.size.x + s.size.y), true, u.cover, rear);
  sheet.add_polygon(flap, paper);

  s.draw(u.beneath);
  // The flat part is copied in bands. The curl hides their ragged ends.
  const float band = std::ceil(r / 16);
  for (int i = 0; static_cast<float>(i) * band < s.size.y; ++i) {
    const float top = static_cast<float>(i) * band;
    const Edges flat = Edges{0, top, curl.fold_at(top) + 1, top + band}.within(s.all());
    s.draw_part(s.back ? s.to : s.from, flat, flat);
  }
  std::vector<Vec2> cast;
  cast.reserve(flap.size());
  for (const SheetPoint& p : flap) cast.push_back(p.position + Vec2{-0.16f, 0.04f} * r);
  s.canvas.fill_polygon(cast, colors::black.faded(0.18f));
  sheet.draw(s);
}

}  // namespace
}  // namespace detail

Transition page_turn(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_page_turn});
}

}  // namespace entracte
