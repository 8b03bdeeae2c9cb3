// Effects that move the pictures as stiff things in space.

#include <optional>

#include "graphics/transitions/sheet.hpp"

namespace entracte {
namespace detail {
namespace {

/// Where a point is seen that lies `depth` behind the screen, measured from the screen's middle.
Vec2 in_perspective(const Shot& s, Vec2 point, float depth, float eye) {
  return s.size / 2 + point * (eye / (eye + depth));
}

Vec2 from_middle(const Shot& s, Vec2 uv) { return s.point_at(uv) - s.size / 2; }

void draw_dark_room(const Shot& s) {
  s.canvas.clear(vertical_gradient(colors::black, rgb(0x1a1c26)));
}

/// A whole picture that turns about an axis, which is upright if `heading` is sideways.
struct TurningSide {
  Vec2 heading;
  float radius;   ///< From the axis to the picture.
  float retreat;  ///< How far the axis has moved back.
  float eye;

  void add(Sheet& sheet, const Shot& s, float arrived, float turn) const {
    const bool sideways = heading.x != 0;
    const float c = std::cos(turn);
    const float n = std::sin(turn) * (heading.x + heading.y);
    if (c * (eye + radius + retreat) <= radius) return;  // It faces away.
    sheet.add_grid(12, 12, [&](Vec2 uv) {
      const Vec2 flat = from_middle(s, uv);
      const float along = sideways ? flat.x : flat.y;
      const float across = along * c + radius * n;
      const float depth = radius + retreat - (radius * c - along * n);
      const Vec2 point = sideways ? Vec2{across, flat.y} : Vec2{flat.x, across};
      return SheetPoint{in_perspective(s, point, depth, eye), uv, 0.3f + 0.7f * c, arrived};
    });
  }
};

void draw_cube(const Shot& s, Direction direction) {
  const Vec2 heading = s.heading(direction);
  const float half = std::abs(dot(heading, s.size)) / 2;
  const TurningSide side{heading, half, half * 0.85f * std::sin(s.t * half_turn), half * 3.2f};
  Sheet sheet;
  side.add(sheet, s, 0, s.t * half_turn / 2);
  side.add(sheet, s, 1, (s.t - 1) * half_turn / 2);
  draw_dark_room(s);
  sheet.draw(s);
}

void draw_card_flip(const Shot& s, Direction direction) {
  const Vec2 heading = s.heading(direction);
  const float half = std::abs(dot(heading, s.size)) / 2;
  const TurningSide side{heading, 0, half * 1.25f * std::sin(s.t * half_turn), half * 3.2f};
  Sheet sheet;
  side.add(sheet, s, 0, s.t * half_turn);
  side.add(sheet, s, 1, (s.t - 1) * half_turn);
  draw_dark_room(s);
  sheet.draw(s);
}

void draw_swing_doors(const Shot& s) {
  const Uncovering u(s);
  const float half = s.size.x / 2;
  const float eye = half * 2.4f;
  // Past a right angle, until the eye sees only their edges.
  const float angle = u.t * (half_turn / 2 + std::atan(half / eye));
  Sheet sheet;
  for (const float side : {-1.0f, 1.0f}) {
    sheet.add_grid(10, 10, [&](Vec2 at) {
      const float from_hinge = at.x * half;
      const Vec2 point{side * (half - from_hinge * std::cos(angle)), (at.y - 0.5f) * s.size.y};
      return SheetPoint{in_perspective(s, point, from_hinge * std::sin(angle), eye),
                        {0.5f + side * (1 - at.x) / 2, at.y},
                        1 - u.t * (0.35f + 0.5f * at.x),
                        u.cover};
    });
  }
  s.draw(u.beneath);
  sheet.draw(s);
}

void draw_accordion(const Shot& s) {
  constexpr int panels = 8;
  const Uncovering u(s);
  const float width = s.size.x * std::cos(u.t * half_turn / 2);
  const float folded = std::sin(u.t * half_turn / 2);
  Sheet sheet;
  for (int i = 0; i < panels; ++i) {
    const bool recedes = i % 2 == 0;
    sheet.add_grid(4, 8, [&](Vec2 at) {
      const float along = (static_cast<float>(i) + at.x) / panels;
      const float deep = folded * (recedes ? at.x : 1 - at.x);
      const float shade = recedes ? 0.3f * folded + 0.35f * deep : 0.25f * deep;
      return SheetPoint{{along * width, s.size.y * (0.5f + (at.y - 0.5f) * (1 - 0.14f * deep))},
                        {along, at.y},
                        1 - shade,
                        u.cover};
    });
  }
  const Color dark = colors::black.faded(0.6f * saturate((1 - u.t) * 5));
  s.draw(u.beneath);
  const float edge = snap(width);
  const float margin = std::ceil(s.size.y * 0.07f);
  s.canvas.fill_rect({0, 0, edge, margin}, dark);
  s.canvas.fill_rect({0, s.size.y - margin, edge, margin}, dark);
  s.canvas.fill_rect({edge, 0, s.size.y / 10, s.size.y},
                     horizontal_gradient(dark, colors::transparent));
  sheet.draw(s);
}

void draw_spin_in(const Shot& s) {
  const float t = s.back ? 1 - s.t : s.t;
  const float angle = (1 - t) * (1 - t) * -5 * half_turn;
  Sheet sheet;
  sheet.add_grid(1, 1, [&](Vec2 uv) {
    const Vec2 point = rotated(from_middle(s, uv), angle) * ease::in_out_sine(t);
    return SheetPoint{s.size / 2 + point, uv, 1, s.back ? 0.0f : 1.0f};
  });
  s.draw(s.back ? s.to : s.from, gray(1 - 0.7f * t));
  sheet.draw(s);
}

/// The part of a convex polygon that lies within a box.
std::vector<Vec2> cut_to(const Edges& box, std::vector<Vec2> polygon) {
  for (const HalfPlane& side : {HalfPlane{{1, 0}, box.left}, HalfPlane{{-1, 0}, -box.right},
                                HalfPlane{{0, 1}, box.top}, HalfPlane{{0, -1}, -box.bottom}}) {
    std::vector<Vec2> inside;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Vec2 p = polygon[i];
      const Vec2 q = polygon[(i + 1) % polygon.size()];
      const float dp = side.depth(p);
      const float dq = side.depth(q);
      if (dp >= 0) inside.push_back(p);
      if ((dp >= 0) != (dq >= 0)) inside.push_back(p + (q - p) * (dp / (dp - dq)));
    }
    polygon = std::move(inside);
  }
  return polygon;
}

/// A shard first shows its cracks. Then it tumbles away from the blow, and has fallen by the end.
void add_shard(Sheet& sheet, const Shot& s, Vec2 blow, const std::vector<Vec2>& outline, int id) {
  if (outline.size() < 3) return;
  Vec2 middle;
  for (const Vec2 corner : outline) middle += corner / static_cast<float>(outline.size());
  float radius = 1;
  for (const Vec2 corner : outline) radius = (std::max)(radius, length(corner - middle));

  constexpr float cracking = 0.16f;
  const float distance = length(middle - blow) / s.reach_from(blow);
  const float cracked = staggered(saturate(s.t / cracking), distance, 0.4f);
  const float loose = staggered(saturate((s.t - cracking) / (1 - cracking)),
                                0.75f * distance + 0.25f * noise(id, 1), 0.62f);
  const Vec2 thrown = unit(middle - blow) * s.size.y * (0.1f + 0.25f * noise(id, 2));
  const float drop = s.size.y * (1 + 0.2f * noise(id, 3)) + radius - middle.y - thrown.y;
  const Vec2 place = middle + thrown * loose + Vec2{0, (std::max)(drop, 0.0f) * loose * loose};
  const float spin = (noise(id, 4) - 0.5f) * 4 * loose;
  const float facing = std::cos(noise(id, 5) * 2.6f * loose);
  const float light = (1 - 0.22f * noise(id, 6) * cracked) * (0.55f + 0.45f * std::abs(facing));

  std::vector<SheetPoint> points;
  points.reserve(outline.size());
  for (const Vec2 corner : outline) {
    const Vec2 arm = corner - middle - unit(corner - middle) * (cracked * s.size.y / 150);
    const Vec2 uv{corner.x / s.size.x, corner.y / s.size.y};
    points.push_back({place + rotated({arm.x * facing, arm.y}, spin), uv, light});
  }
  sheet.add_polygon(std::move(points));
}

void draw_shatter(const Shot& s, std::optional<Vec2> point) {
  constexpr int rays = 14;
  constexpr int rings = 5;
  const Vec2 blow = s.place_of(point);
  const auto crossing = [&](int any_ray, int ring) {
    const int ray = any_ray % rays;
    const float angle = (static_cast<float>(ray) + 0.6f * noise(ray, 20)) * 2 * half_turn / rays;
    const float uneven = ring % rings == 0 ? 0 : 0.7f * (noise(ray, 20 + ring) - 0.5f);
    const float out = (static_cast<float>(ring) + uneven) / rings;
    return blow + rotated({s.reach_from(blow) * 1.1f * out * std::sqrt(out), 0}, angle);
  };
  Sheet sheet;
  for (int ring = rings - 1, id = 0; ring >= 0; --ring) {
    for (int ray = 0; ray < rays; ++ray) {
      const auto add = [&](const std::vector<Vec2>& outline) {
        add_shard(sheet, s, blow, cut_to(s.all(), outline), ++id);
      };
      const Vec2 a = crossing(ray, ring);
      const Vec2 b = crossing(ray, ring + 1);
      const Vec2 c = crossing(ray + 1, ring + 1);
      const Vec2 d = crossing(ray + 1, ring);
      if (ring == 0) {
        add({a, b, c});
      } else if (noise(ray, 40 + ring) < 0.5f) {
        add({a, b, c, d});
      } else {
        add({a, b, c});
        add({a, c, d});
      }
    }
  }
  s.draw(s.to);
  sheet.draw(s);
}

}  // namespace
}  // namespace detail

Transition cube(AnyDuration duration, Easing easing) {
  return cube(duration, Direction::automatic, easing);
}

Transition cube(AnyDuration duration, Direction direction, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_cube(s, direction); }});
}

Transition card_flip(AnyDuration duration, Easing easing) {
  return card_flip(duration, Direction::automatic, easing);
}

Transition card_flip(AnyDuration duration, Direction direction, Easing easing) {
  return detail::make_transition(
      duration, easing, {[=](const detail::Shot& s) { detail::draw_card_flip(s, direction); }});
}

Transition swing_doors(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_swing_doors});
}

Transition accordion(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_accordion});
}

Transition spin_in(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_spin_in});
}

Transition shatter(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[](const detail::Shot& s) { detail::draw_shatter(s, {}); }});
}

Transition shatter(AnyDuration duration, Vec2 center, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_shatter(s, center); }});
}

}  // namespace entracte
