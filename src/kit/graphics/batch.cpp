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
  if (slants_.empty() || std::ranges::all_of(seen.corners(), [&](Vec2 p) { return inside(p); })) {
    return add_part_of_quad(seen, box, uv, color);
  }
  // Row by row, since a blitter draws only upright rectangles exactly.
  for (int row = static_cast<int>(seen.top); static_cast<float>(row) < seen.bottom; ++row) {
    const Edges part = seen.within(row_of_clip(row));
    if (!part.empty()) add_part_of_quad(part, box, uv, color);
  }
}

// The pixels whose centres are inside, as a renderer decides for a triangle.
Edges Batch::row_of_clip(int row) const {
  const auto top = static_cast<float>(row);
  Edges part{clip_.left, top, clip_.right, top + 1};
  for (const HalfPlane& slant : slants_) {
    const float x = snap(-slant.depth({0, top + 0.5f}) / slant.inward.x);
    if (slant.inward.x > 0) part.left = (std::max)(part.left, x);
    if (slant.inward.x < 0) part.right = (std::min)(part.right, x);
  }
  return part;
}

void Batch::add_part_of_quad(const Edges& seen, const Edges& box, const Edges& uv, Color color) {
  const float du = uv.width() / box.width();
  const float dv = uv.height() / box.height();
  const auto part = [](float edge, float cut, float rate) {
    return cut == 0 ? edge : saturate(edge + cut * rate);
  };
  const Sprite cut{
      seen,
      {part(uv.left, seen.left - box.left, du), part(uv.top, seen.top - box.top, dv),
       part(uv.right, seen.right - box.right, du), part(uv.bottom, seen.bottom - box.bottom, dv)}};
  add_uncut({&cut, 1}, {}, color);
}

void Batch::add_sprites(std::span<const Sprite> sprites, const Edges& bounds, Vec2 shift,
                        Color color) {
  if (color.a == 0) return;
  if (slants_.empty() && clip_.holds(moved(bounds, shift))) return add_uncut(sprites, shift, color);
  for (const Sprite& sprite : sprites) add_quad(moved(sprite.box, shift), sprite.uv, color);
}

void Batch::add_uncut(std::span<const Sprite> sprites, Vec2 shift, Color color) {
  int first = static_cast<int>(vertices_.size());
  RenderVertex* vertex = vertices_.extend(4 * sprites.size());
  int* index = indices_.extend(6 * sprites.size());
  for (const Sprite& sprite : sprites) {
    const Edges box = moved(sprite.box, shift);
    const Edges uv = sprite.uv;
    *vertex++ = {box.left, box.top, color, uv.left, uv.top};
    *vertex++ = {box.right, box.top, color, uv.right, uv.top};
    *vertex++ = {box.right, box.bottom, color, uv.right, uv.bottom};
    *vertex++ = {box.left, box.bottom, color, uv.left, uv.bottom};
    index[0] = index[3] = first;
    index[1] = first + 1;
    index[2] = index[4] = first + 2;
    index[5] = first + 3;
    index += 6;
    first += 4;
  }
}

void Batch::add_triangles(std::span<const Vertex> vertices, std::span<const int> indices) {
  const bool too_large =
      blitter_ && area_around(vertices) > longest_software_edge * longest_software_edge;
  if (!too_large &&
      std::ranges::all_of(vertices, [&](const Vertex& v) { return inside(v.position); })) {
    const int first = static_cast<int>(vertices_.size());
    for (const Vertex& vertex : vertices) add_vertex(vertex);
    int* added = indices_.extend(indices.size());
    for (const int index : indices) *added++ = first + index;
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

  polygon_.assign({a, b, c});
  const auto cut = [&](const HalfPlane& side) {
    uncut_.swap(polygon_);
    polygon_.clear();
    for (std::size_t i = 0; i < uncut_.size(); ++i) {
      const Vertex& p = uncut_[i];
      const Vertex& q = uncut_[(i + 1) % uncut_.size()];
      const float dp = side.depth(p.position);
      const float dq = side.depth(q.position);
      if (dp >= 0) polygon_.push_back(p);
      if ((dp >= 0) == (dq >= 0)) continue;
      // Always from the inner end, so that neighbours agree on the point.
      Vertex crossing = dp >= 0 ? between(p, q, dp / (dp - dq)) : between(q, p, dq / (dq - dp));
      if (side.inward.y == 0) crossing.position.x = side.offset * side.inward.x;
      if (side.inward.x == 0) crossing.position.y = side.offset * side.inward.y;
      polygon_.push_back(crossing);
    }
  };
  cut({{1, 0}, clip_.left});
  cut({{-1, 0}, -clip_.right});
  cut({{0, 1}, clip_.top});
  cut({{0, -1}, -clip_.bottom});
  for (const HalfPlane& slant : slants_) cut(slant);
  // Corners that are very far apart may have left numbers that mean nothing.
  const Edges near_clip = clip_.grown(1);
  for (Vertex& corner : polygon_) {
    if (!near_clip.rect().contains(corner.position)) return;
    // A blitter would round down, which shifts a slanted side.
    if (blitter_ && !slants_.empty()) {
      corner.position = {snap(corner.position.x), snap(corner.position.y)};
    }
  }
  for (std::size_t i = 2; i < polygon_.size(); ++i) {
    add_in_pieces({polygon_[0], polygon_[i - 1], polygon_[i]});
  }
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
  if (!indices_.empty()) {
    const int last = indices_.items().back();
    std::fill_n(indices_.extend(3), 3, last);
  }
  for (const Vertex& corner : corners) indices_.push_back(add_vertex(corner));
}

int Batch::add_vertex(const Vertex& v) {
  vertices_.push_back({v.position.x, v.position.y, v.color, saturate(v.uv.x), saturate(v.uv.y)});
  return static_cast<int>(vertices_.size()) - 1;
}

bool Batch::inside(Vec2 p) const {
  return p.x >= clip_.left && p.x <= clip_.right && p.y >= clip_.top && p.y <= clip_.bottom &&
         (slants_.empty() || std::ranges::all_of(slants_, [p](const HalfPlane& slant) {
            return slant.depth(p) >= 0;
          }));
}

void Batch::copy(const Material& material, const Copy& copy) {
  flush();
  renderer_.copy(material, copy);
  ++stats_.draw_calls;
  stats_.vertices += 4;
}

void Batch::flush() {
  if (!indices_.empty()) {
    renderer_.draw(material_, vertices_.items(), indices_.items());
    ++stats_.draw_calls;
    stats_.vertices += static_cast<int>(vertices_.size());
  }
  vertices_.clear();
  indices_.clear();
}

}  // namespace entracte::detail
