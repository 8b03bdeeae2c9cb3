#include "graphics/outline.hpp"

namespace entracte::detail {
namespace {

/// Adds the left edge of a line where it turns at `at`. Turning back makes a round end.
void add_joint(Outline& outline, Vec2 before, Vec2 at, Vec2 after, float radius, int steps) {
  const Vec2 in = unit(at - before);
  const Vec2 out = unit(after - at);
  const Vec2 from = Vec2{in.y, -in.x} * radius;
  const Vec2 to = Vec2{out.y, -out.x} * radius;
  const float straightness = dot(in, out);
  const float angle = before == after ? half_turn : std::atan2(cross(in, out), straightness);

  const float room = (std::min)(length(at - before), length(after - at));
  const bool edges_meet = angle < 0 && radius * std::tan(-angle / 2) <= room / 2 && angle > -3;
  if (std::abs(angle) < 0.2f || edges_meet) {
    outline.points.push_back(at + (from + to) / (1 + straightness));
  } else if (angle < 0) {
    outline.points.insert(outline.points.end(), {at + from, at, at + to});
  } else {
    const float pieces = std::ceil(angle / (half_turn / 2) * static_cast<float>(steps));
    for (int i = 0; i <= static_cast<int>(pieces); ++i) {
      outline.points.push_back(at + rotated(from, angle * static_cast<float>(i) / pieces));
    }
  }
}

}  // namespace

int quarter_steps(float radius) {
  if (!(radius > 0)) return 0;
  return static_cast<int>((std::min)(std::ceil(2.2f * std::sqrt(radius)), 128.0f));
}

void add_rounded_rect(Outline& outline, const Edges& box, float radius, int steps) {
  const auto centers = box.grown(-radius).corners();
  const std::size_t first = outline.points.size();
  const auto count = static_cast<std::size_t>(steps) + 1;
  outline.points.resize(first + 4 * count);
  for (std::size_t i = 0; i < count; ++i) {
    const float angle = half_turn / 2 * static_cast<float>(i) / static_cast<float>(count - 1);
    Vec2 arm = i + 1 == count ? Vec2{0, -radius} : rotated({-radius, 0}, angle);
    for (std::size_t corner = 0; corner < 4; ++corner) {
      outline.points[first + corner * count + i] = centers[corner] + arm;
      arm = {-arm.y, arm.x};
    }
  }
  outline.close();
}

void add_stroke(Outline& outline, std::span<const Vec2> points, bool closed, float width,
                int steps) {
  const std::size_t n = points.size();
  const auto joint = [&](std::size_t before, std::size_t at, std::size_t after) {
    add_joint(outline, points[before % n], points[at % n], points[after % n], width / 2, steps);
  };
  if (closed) {
    for (std::size_t i = 0; i < n; ++i) joint(i, i + 1, i + 2);
    outline.close();
    for (std::size_t i = n; i-- > 0;) joint(i + 2, i + 1, i);
  } else {
    joint(1, 0, 1);
    for (std::size_t i = 1; i + 1 < n; ++i) joint(i - 1, i, i + 1);
    joint(n - 2, n - 1, n - 2);
    for (std::size_t i = n - 2; i > 0; --i) joint(i + 1, i, i - 1);
  }
  outline.close();
}

bool is_convex(std::span<const Vec2> contour) {
  const std::size_t n = contour.size();
  float total = 0;
  float absolute = 0;
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 in = contour[(i + 1) % n] - contour[i];
    const Vec2 out = contour[(i + 2) % n] - contour[(i + 1) % n];
    if (in == Vec2{}) return false;
    const float angle = std::atan2(cross(in, out), dot(in, out));
    total += angle;
    absolute += std::abs(angle);
  }
  return std::abs(total) > 2 * half_turn - 0.01f && absolute < 2 * half_turn + 0.01f;
}

}  // namespace entracte::detail
