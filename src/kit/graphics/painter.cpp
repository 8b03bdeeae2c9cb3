#include "graphics/painter.hpp"

namespace entracte::detail {

Brush::Brush(Paint source, const Edges& bounds, const Affine& to_pixels, float opacity,
             Blend blending)
    : paint(source), blend(blending) {
  if (paint.from == paint.to) {
    paint = faded(paint.from, opacity);
    return;
  }
  // Fading out must not pass through the colour that happens to be stored with alpha 0.
  if (paint.to.a == 0) paint.to = paint.from.faded(0);
  if (paint.from.a == 0) paint.from = paint.to.faded(0);
  paint.from = paint.from.faded(opacity);
  paint.to = paint.to.faded(opacity);
  if (paint.from == paint.to) paint.kind = Paint::Kind::solid;
  if (paint.kind == Paint::Kind::solid) return;
  const Affine from_unit{{bounds.width(), 0}, {0, bounds.height()}, {bounds.left, bounds.top}};
  to_unit = (to_pixels * from_unit).inverse();
}

Color Brush::at(Vec2 pixel) const {
  if (paint.kind == Paint::Kind::solid) return paint.from;
  const Vec2 p = to_unit(pixel);
  if (paint.kind == Paint::Kind::radial) {
    return mix(paint.from, paint.to, 2 * length(p - Vec2{0.5f, 0.5f}));
  }
  return mix(paint.from, paint.to, paint.kind == Paint::Kind::vertical ? p.y : p.x);
}

void Painter::fill_box(const Edges& box, const Brush& brush) {
  const Edges seen = box.within(batch_.clip());
  if (seen.empty()) return;
  atlas_.bind(brush.blend);
  white_ = atlas_.white(brush.blend);
  shade(seen, brush, 1);
}

bool Painter::feathers(const Brush& brush) const {
  return !blitter_ && brush.paint.kind != Paint::Kind::radial;
}

bool Painter::shows(const Outline& outline) const {
  return outline.points.size() >= 3 && std::ranges::all_of(outline.points, is_finite) &&
         !Edges::around(outline.points).grown(1).within(batch_.clip()).empty();
}

void Painter::fill(const Outline& outline, const Brush& brush) {
  if (!shows(outline)) return;
  atlas_.bind(brush.blend);
  white_ = atlas_.white(brush.blend);
  coverage_.start(Edges::around(outline.points).grown(1).snapped().within(batch_.clip()));
  for (std::size_t i = 0; i < outline.ends.size(); ++i) coverage_.add(outline.contour(i));
  coverage_.sweep([&](const Edges& box, std::uint8_t coverage) {
    shade(box, brush, static_cast<float>(coverage) / 255);
  });
}

void Painter::fill_convex(const Outline& outline, const Brush& brush) {
  if (!feathers(brush)) return fill(outline, brush);
  if (!shows(outline)) return;
  atlas_.bind(brush.blend);
  white_ = atlas_.white(brush.blend);
  find_normals(outline.points);
  add_loop(outline.points, -0.5f, brush, 1);
  add_loop(outline.points, 0.5f, brush, 0);
  for (int i = 2; i < static_cast<int>(outline.points.size()); ++i) {
    indices_.insert(indices_.end(), {0, i - 1, i});
  }
  batch_.add_triangles(vertices_, indices_);
}

void Painter::fill_ring(Outline& outline, const Brush& brush) {
  if (!feathers(brush)) {
    std::ranges::reverse(std::span(outline.points).subspan(outline.ends[0]));
    return fill(outline, brush);
  }
  if (!shows(outline)) return;
  atlas_.bind(brush.blend);
  white_ = atlas_.white(brush.blend);
  find_normals(outline.contour(0));
  add_loop(outline.contour(0), 0.5f, brush, 0);
  add_loop(outline.contour(0), -0.5f, brush, 1);
  add_loop(outline.contour(1), 0.5f, brush, 1);
  add_loop(outline.contour(1), -0.5f, brush, 0);
  batch_.add_triangles(vertices_, indices_);
}

// Begins a feathered shape. Moving a point by its normal moves both its edges one pixel outwards.
void Painter::find_normals(std::span<const Vec2> contour) {
  vertices_.clear();
  indices_.clear();
  normals_.clear();
  const std::size_t n = contour.size();
  float area = 0;
  for (std::size_t i = 2; i < n; ++i) {
    area += cross(contour[i - 1] - contour[0], contour[i] - contour[0]);
  }
  // Points can coincide, as where two corners of a circle meet.
  const auto direction = [&](std::size_t at, std::size_t step) {
    const Vec2 next = contour[(at + step) % n] - contour[at];
    return unit(dot(next, next) > 1e-4f ? next : contour[(at + 2 * step) % n] - contour[at]);
  };
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 in = -direction(i, n - 1);
    const Vec2 out = direction(i, 1);
    const Vec2 sum = (in + out) / (std::max)(1 + dot(in, out), 0.125f);
    normals_.push_back(Vec2{sum.y, -sum.x} * (area < 0 ? -1.0f : 1.0f));
  }
}

// Adds a loop of vertices, and a band of triangles to the loop before it.
void Painter::add_loop(std::span<const Vec2> contour, float offset, const Brush& brush,
                       float coverage) {
  const int first = static_cast<int>(vertices_.size());
  const int n = static_cast<int>(contour.size());
  for (int i = 0; i < n; ++i) {
    const Vec2 p = contour[i] + normals_[i] * offset;
    vertices_.push_back({p, {white_.left, white_.top}, brush.at(p).faded(coverage)});
    if (first == 0) continue;
    const int a = first + i;
    const int b = first + (i + 1) % n;
    indices_.insert(indices_.end(), {a, b, b - n, a, b - n, a - n});
  }
}

void Painter::shade(const Edges& box, const Brush& brush, float coverage) {
  if (brush.paint.kind == Paint::Kind::solid || box.width() * box.height() <= 1) {
    const Color color = brush.at(box.rect().center());
    return batch_.add_quad(box, white_, coverage < 1 ? color.faded(coverage) : color);
  }
  if (brush.paint.kind != Paint::Kind::radial) {
    if (!blitter_ || !brush.to_unit.upright()) return shade_corners(box, brush, coverage);
    return shade_in_strips(box, brush, coverage, brush.paint.kind == Paint::Kind::vertical);
  }
  // Cells small enough for a straight blend to pass for a round one.
  const float cell = (std::max)(2.0f, snap(1 / (32 * brush.to_unit.scale() + 1e-4f)));
  for (float y = box.top; y < box.bottom;) {
    const float bottom = (std::floor(y / cell) + 1) * cell;
    for (float x = box.left; x < box.right;) {
      const float right = (std::floor(x / cell) + 1) * cell;
      shade_corners(Edges{x, y, right, bottom}.within(box), brush, coverage);
      x = right;
    }
    y = bottom;
  }
}

// Strips of one colour are many times quicker in software than shaded triangles.
void Painter::shade_in_strips(const Edges& box, const Brush& brush, float coverage, bool rows) {
  const auto color_of = [&](float at) {
    return brush.at(rows ? Vec2{box.left, at + 0.5f} : Vec2{at + 0.5f, box.top});
  };
  const float end = rows ? box.bottom : box.right;
  for (float from = rows ? box.top : box.left; from < end;) {
    const Color color = color_of(from);
    float to = from + 1;
    while (to < end && color_of(to) == color) ++to;
    batch_.add_quad(
        rows ? Edges{box.left, from, box.right, to} : Edges{from, box.top, to, box.bottom}, white_,
        color.faded(coverage));
    from = to;
  }
}

void Painter::shade_corners(const Edges& box, const Brush& brush, float coverage) {
  std::array<Vertex, 4> quad;
  const auto corners = box.corners();
  const auto uv = white_.corners();
  for (std::size_t i = 0; i < 4; ++i) {
    quad[i] = {corners[i], uv[i], brush.at(corners[i]).faded(coverage)};
  }
  batch_.add_triangles(quad, quad_indices);
}

void Painter::draw_sprite(const Edges& box, const Edges& uv, const Affine& to_pixels, Color color,
                          Blend blend) {
  if (box.empty()) return;
  atlas_.bind(blend);
  if (to_pixels.upright()) {
    Edges facing = uv;
    if (to_pixels.x.x < 0) std::swap(facing.left, facing.right);
    if (to_pixels.y.y < 0) std::swap(facing.top, facing.bottom);
    const Edges target = to_pixels.bounds(box);
    return batch_.add_quad(blitter_ ? target.snapped() : target, facing, color);
  }
  std::array<Vertex, 4> quad;
  for (std::size_t i = 0; i < 4; ++i) {
    quad[i] = {to_pixels(box.corners()[i]), uv.corners()[i], color};
  }
  if (!blitter_) return batch_.add_triangles(quad, quad_indices);
  batch_.add_triangle(quad[0], quad[1], quad[2]);
  batch_.add_triangle(quad[0], quad[2], quad[3]);
}

}  // namespace entracte::detail
