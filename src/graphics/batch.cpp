#include "graphics/batch.hpp"

namespace entracte::detail {

Vertex between(const Vertex& a, const Vertex& b, float t) {
  return {a.position + (b.position - a.position) * t, a.uv + (b.uv - a.uv) * t,
          mix(a.color, b.color, t)};
}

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

  const Rgba c = to_rgba(color);
  const int n = static_cast<int>(vertices_.size());
  vertices_.insert(vertices_.end(), {{seen.left, seen.top, c, u0, v0},
                                     {seen.right, seen.top, c, u1, v0},
                                     {seen.right, seen.bottom, c, u1, v1},
                                     {seen.left, seen.bottom, c, u0, v1}});
  indices_.insert(indices_.end(), {n, n + 1, n + 2, n, n + 2, n + 3});
}

void Batch::add_triangles(std::span<const Vertex> vertices, std::span<const int> indices) {
  if (std::ranges::all_of(vertices, [&](const Vertex& v) { return inside(v.position); })) {
    const int first = static_cast<int>(vertices_.size());
    for (const Vertex& vertex : vertices) add_vertex(vertex);
    for (const int index : indices) indices_.push_back(first + index);
    return;
  }
  for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
    add_clipped(vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]);
  }
}

void Batch::add_separator() {
  if (!indices_.empty()) indices_.insert(indices_.end(), 3, int{indices_.back()});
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
  if (count < 3) return;

  const int first = add_vertex(polygon[0]);
  add_vertex(polygon[1]);
  for (std::size_t i = 2; i < count; ++i) {
    const int last = add_vertex(polygon[i]);
    add_separator();
    indices_.insert(indices_.end(), {first, last - 1, last});
  }
}

int Batch::add_vertex(const Vertex& v) {
  vertices_.push_back(
      {v.position.x, v.position.y, to_rgba(v.color), saturate(v.uv.x), saturate(v.uv.y)});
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
