#include "graphics/batch.hpp"

namespace entracte::detail {
namespace {

/// SDL's software renderer multiplies a triangle's area by a texel's position in an `int`, and
/// crashes if that overflows. Within a square of this side, it cannot for any texture.
constexpr float longest_software_edge = 160;

Vertex between(const Vertex& a, const Vertex& b, float t) {
  return {a.position + (b.position - a.position) * t, a.uv + (b.uv - a.uv) * t,
          mix(a.color, b.color, t)};
}

float area_around(std::span<const Vertex> vertices) {
  const auto extent = [&](float Vec2::* axis) {
    const auto along = [axis](const Vertex& v) { return v.position.*axis; };
    const auto [low, high] = std::ranges::minmax(vertices, {}, along);
    return along(high) - along(low);
  };
  return vertices.empty() ? 0 : extent(&Vec2::x) * extent(&Vec2::y);
}

}  // namespace

void Batch::use(const Material& material) {
  constexpr std::size_t enough = 60'000;
  if (material != material_ || vertices_.size() > enough) flush();
  material_ = material;
}

void Batch::add_quad(const Edges& box, const Edges& uv, Color color) {
  const Edges seen = box.within(clip_);
  if (seen.empty() || color.a == 0) return;

  const float du = uv.width() / box.width();
  const float dv = uv.height() / box.height();
  const auto part = [](float edge, float cut, float rate) {
    return cut == 0 ? edge : saturate(edge + cut * rate);
  };
  const float u0 = part(uv.left, seen.left - box.left, du);
  const float v0 = part(uv.top, seen.top - box.top, dv);
  const float u1 = part(uv.right, seen.right - box.right, du);
  const float v1 = part(uv.bottom, seen.bottom - box.bottom, dv);

  const int n = static_cast<int>(vertices_.size());
  vertices_.insert(vertices_.end(), {{seen.left, seen.top, color, u0, v0},
                                     {seen.right, seen.top, color, u1, v0},
                                     {seen.right, seen.bottom, color, u1, v1},
                                     {seen.left, seen.bottom, color, u0, v1}});
  indices_.insert(indices_.end(), {n, n + 1, n + 2, n, n + 2, n + 3});
}

void Batch::add_triangles(std::span<const Vertex> vertices, std::span<const int> indices) {
  const bool too_large =
      blitter_ && area_around(vertices) > longest_software_edge * longest_software_edge;
  if (!too_large &&
      std::ranges::all_of(vertices, [&](const Vertex& v) { return inside(v.position); })) {
    const int first = static_cast<int>(vertices_.size());
    for (const Vertex& vertex : vertices) add_vertex(vertex);
    for (const int index : indices) indices_.push_back(first + index);
    return;
  }
  for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
    add_triangle(vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]);
  }
}

void Batch::add_triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
  if (inside(a.position) && inside(b.position) && inside(c.position)) {
    add_in_pieces({a, b, c});
  } else {
    add_clipped(a, b, c);
  }
}

// Sutherland-Hodgman.
void Batch::add_clipped(const Vertex& a, const Vertex& b, const Vertex& c) {
  if (!is_finite(a.position) || !is_finite(b.position) || !is_finite(c.position)) return;

  std::array<Vertex, 16> polygon{a, b, c};
  std::size_t count = 3;
  const auto cut = [&](float Vec2::* axis, float edge, float side) {
    const auto old = polygon;
    const std::size_t corners = count;
    count = 0;
    for (std::size_t i = 0; i < corners && count + 2 <= polygon.size(); ++i) {
      const Vertex& p = old[i];
      const Vertex& q = old[(i + 1) % corners];
      const float dp = (p.position.*axis - edge) * side;
      const float dq = (q.position.*axis - edge) * side;
      if (dp >= 0) polygon[count++] = p;
      if ((dp >= 0) == (dq >= 0)) continue;
      // Always from the inner end, so that neighbours agree on the point.
      polygon[count] = dp >= 0 ? between(p, q, dp / (dp - dq)) : between(q, p, dq / (dq - dp));
      polygon[count++].position.*axis = edge;
    }
  };
  cut(&Vec2::x, clip_.left, 1);
  cut(&Vec2::x, clip_.right, -1);
  cut(&Vec2::y, clip_.top, 1);
  cut(&Vec2::y, clip_.bottom, -1);
  // Corners that are very far apart may have left numbers that mean nothing.
  const Edges near_clip = clip_.grown(1);
  for (const Vertex& corner : std::span(polygon).first(count)) {
    if (!near_clip.rect().contains(corner.position)) return;
  }
  for (std::size_t i = 2; i < count; ++i) add_in_pieces({polygon[0], polygon[i - 1], polygon[i]});
}

// Whether an edge is halved depends on that edge alone, so no cracks open between neighbours.
void Batch::add_in_pieces(std::array<Vertex, 3> corners) {
  if (blitter_) {
    const auto reach = [&](std::size_t from) {
      const Vec2 edge = corners[(from + 1) % 3].position - corners[from].position;
      return (std::max)(std::abs(edge.x), std::abs(edge.y));
    };
    const std::size_t longest =
        std::ranges::max({std::size_t{0}, std::size_t{1}, std::size_t{2}}, {}, reach);
    if (reach(longest) > longest_software_edge) {
      const Vertex& a = corners[longest];
      const Vertex& b = corners[(longest + 1) % 3];
      const Vertex& opposite = corners[(longest + 2) % 3];
      Vertex middle = between(a, b, 0.5f);
      const Vec2 sum = a.position + b.position;
      middle.position = {snap(sum.x / 2), snap(sum.y / 2)};
      add_in_pieces({a, middle, opposite});
      return add_in_pieces({middle, b, opposite});
    }
  }
  // An empty triangle between them keeps SDL's software renderer, and Mesa's, from taking
  // neighbours for a plain rectangle.
  if (!indices_.empty()) indices_.insert(indices_.end(), 3, int{indices_.back()});
  for (const Vertex& corner : corners) indices_.push_back(add_vertex(corner));
}

int Batch::add_vertex(const Vertex& v) {
  vertices_.push_back({v.position.x, v.position.y, v.color, saturate(v.uv.x), saturate(v.uv.y)});
  return static_cast<int>(vertices_.size()) - 1;
}

bool Batch::inside(Vec2 p) const {
  return p.x >= clip_.left && p.x <= clip_.right && p.y >= clip_.top && p.y <= clip_.bottom;
}

void Batch::copy(const Material& material, const Copy& copy) {
  flush();
  renderer_.copy(material, copy);
  ++stats_.draw_calls;
  stats_.vertices += 4;
}

void Batch::flush() {
  if (!indices_.empty()) {
    renderer_.draw(material_, vertices_, indices_);
    ++stats_.draw_calls;
    stats_.vertices += static_cast<int>(vertices_.size());
  }
  vertices_.clear();
  indices_.clear();
}

}  // namespace entracte::detail
