#include "art/brush.hpp"

#include <cmath>

namespace limelight {

Vec2 heading(float turns) { return {std::cos(turns * tau), std::sin(turns * tau)}; }

void draw_star(Canvas& canvas, Vec2 at, float radius, Color color) {
  std::array<Vec2, 10> points;
  for (int i = 0; i < 10; ++i) {
    points[i] = at + heading(real(i) / 10 - 0.25f) * (i % 2 == 0 ? radius : 0.45f * radius);
  }
  canvas.fill_polygon(points, color);
}

void draw_heart(Canvas& canvas, Vec2 at, float radius, Color color) {
  std::array<Vec2, 24> points;
  for (int i = 0; i < 24; ++i) {
    const float t = real(i) / 24 * tau;
    const float x = 16 * std::sin(t) * std::sin(t) * std::sin(t);
    const float y = 13 * std::cos(t) - 5 * std::cos(2 * t) - 2 * std::cos(3 * t) - std::cos(4 * t);
    points[i] = at + Vec2{x, -y - 2} * (radius / 16);
  }
  canvas.fill_polygon(points, color);
}

void draw_shaft(Canvas& canvas, Vec2 from, Vec2 to, float from_width, float to_width, Color color,
                float end_opacity) {
  const Vec2 along = to - from;
  const Vec2 across = Vec2{-along.y, along.x} / (2 * std::hypot(along.x, along.y));
  const Color clear = color.faded(0);
  const std::array<entracte::Vertex, 6> corners{{
      {.position = from - across * from_width, .color = clear},
      {.position = from, .color = color},
      {.position = from + across * from_width, .color = clear},
      {.position = to - across * to_width, .color = clear},
      {.position = to, .color = color.faded(end_opacity)},
      {.position = to + across * to_width, .color = clear},
  }};
  constexpr std::array triangles{0, 1, 3, 1, 4, 3, 1, 2, 5, 1, 5, 4};
  canvas.draw_mesh({}, corners, triangles);
}

}  // namespace limelight
