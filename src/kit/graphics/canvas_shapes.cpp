#include <entracte/graphics/canvas.hpp>

#include "graphics/graphics.hpp"
#include "graphics/sprite_shapes.hpp"

namespace entracte {
namespace {

using detail::Affine;
using detail::Atlas;
using detail::Edges;
using detail::Graphics;
using detail::Mask;

/// Snaps to whole pixels, but never to nothing.
Edges snapped_visibly(const Edges& box) {
  Edges snapped = box.snapped();
  if (snapped.right == snapped.left) ++snapped.right;
  if (snapped.bottom == snapped.top) ++snapped.bottom;
  return snapped;
}

void map_outline(Graphics& g, const Affine& to_pixels) {
  for (Vec2& point : g.outline.points) point = to_pixels(point);
}

/// Fills a rounded box, or if `width` is above zero, only that much inside its edge.
void paint_rounded(Graphics& g, Edges box, float radius, float width, Paint paint, bool snap) {
  if (box.empty() || (paint.from.a == 0 && paint.to.a == 0)) return;
  Affine to_pixels = g.state.to_pixels;
  const float scale = to_pixels.scale();
  if (!(scale > 0)) return;
  const float thinness = width > 0 ? (std::min)(width * scale, 1.0f) : 1;
  const detail::Brush brush = g.brush(paint, box, thinness);
  if (width > 0) width = (std::max)(width, 1 / scale);

  const bool in_pixels = snap && to_pixels.upright() && (to_pixels.uniform() || !(radius > 0));
  if (in_pixels) {
    box = snapped_visibly(to_pixels.bounds(box));
    radius *= scale;
    width = detail::snap(width * scale);
    to_pixels = {};
  }
  const float half = (std::min)(box.width(), box.height()) / 2;
  radius = radius > 0 ? (std::min)(radius, half) : 0;
  const bool filled = !(width > 0 && width < half);
  const Edges hole = box.grown(-width);

  if (in_pixels && radius == 0) {
    if (filled) return g.painter.fill_box(box, brush);
    g.painter.fill_box({box.left, box.top, box.right, hole.top}, brush);
    g.painter.fill_box({box.left, hole.top, hole.left, hole.bottom}, brush);
    g.painter.fill_box({hole.right, hole.top, box.right, hole.bottom}, brush);
    g.painter.fill_box({box.left, hole.bottom, box.right, box.bottom}, brush);
    return;
  }
  if (in_pixels && brush.paint.kind == Paint::Kind::solid && !g.blitter() &&
      (std::max)(radius, width) <= detail::largest_sprite_corner) {
    return paint_rounded_with_sprites(g, box, radius, filled ? 0 : width, brush.paint.from);
  }
  const int steps = detail::quarter_steps(radius * to_pixels.scale());
  g.outline.clear();
  add_rounded_rect(g.outline, box, radius, steps);
  if (!filled) add_rounded_rect(g.outline, hole, (std::max)(radius - width, 0.0f), steps);
  map_outline(g, to_pixels);
  if (filled) {
    g.painter.fill_convex(g.outline, brush);
  } else {
    g.painter.fill_ring(g.outline, brush);
  }
}

Edges box_around(Vec2 center, float radius) {
  return Edges{center.x, center.y, center.x, center.y}.grown(radius);
}

/// Fills a square mask with `coverage(distance from center)`.
template <class Profile>
void draw_round_mask(Mask& mask, detail::PixelRect box, Vec2 center, Profile coverage) {
  mask.reset(box);
  std::uint8_t* out = mask.coverage.data();
  for (int y = box.y; y < box.y + box.h; ++y) {
    for (int x = box.x; x < box.x + box.w; ++x) {
      const float dx = static_cast<float>(x) + 0.5f - center.x;
      const float dy = static_cast<float>(y) + 0.5f - center.y;
      const float level = detail::saturate(coverage(std::sqrt(dx * dx + dy * dy)));
      *out++ = static_cast<std::uint8_t>(detail::snap(level * 255));
    }
  }
}

/// A small circle as one sprite, at a quarter or a half of a pixel's precision.
void paint_disc(Graphics& g, Vec2 center, float radius, Color color) {
  if (box_around(center, radius + 1).within(g.state.clip).empty()) return;
  if (radius < 0.75f) color = color.faded(radius * radius / (0.75f * 0.75f));
  const float quarters = detail::snap((std::max)(radius, 0.75f) * 4);
  const float grid = radius < 6 ? 4 : 2;
  const Vec2 at = Vec2{detail::snap(center.x * grid), detail::snap(center.y * grid)} / grid;
  const Vec2 pixel{std::floor(at.x), std::floor(at.y)};
  const Vec2 phase = at - pixel;
  const auto id = static_cast<std::uint64_t>(quarters * 16 + phase.x * 16 + phase.y * 4);
  const auto sprite = g.atlas.sprite(Atlas::Kind::disc, id, [&](Mask& mask) {
    const int reach = static_cast<int>(quarters / 4) + 1;
    draw_round_mask(mask, {-reach, -reach, 2 * reach + 1, 2 * reach + 1}, phase,
                    [&](float distance) { return quarters / 4 + 0.5f - distance; });
  });
  g.painter.draw_sprite(sprite.box, sprite.uv, {.origin = pixel}, color, g.state.blend);
}

/// Copies points into `g.points`, without those that repeat their neighbour.
void keep_distinct(Graphics& g, std::span<const Vec2> points, bool closed) {
  g.points.clear();
  if (!std::ranges::all_of(points, detail::is_finite)) return;
  for (const Vec2 point : points) {
    if (g.points.empty() || g.points.back() != point) g.points.push_back(point);
  }
  if (closed && g.points.size() > 1 && g.points.back() == g.points.front()) g.points.pop_back();
}

void paint_lines(Graphics& g, std::span<const Vec2> points, bool closed, Paint paint, float width) {
  keep_distinct(g, points, closed);
  const float pixels = width * g.state.to_pixels.scale();
  const std::size_t n = g.points.size();
  if (n == 0 || !(pixels > 0) || !std::isfinite(pixels)) return;
  if (n == 1) return g.canvas().fill_circle(g.points[0], width / 2, paint);

  // A line thinner than a pixel is drawn a pixel wide, and fainter.
  if (pixels < 1) width /= pixels;
  const auto brush =
      g.brush(paint, Edges::around(g.points).grown(width / 2), (std::min)(pixels, 1.0f));
  const int steps = detail::quarter_steps(pixels / 2);
  const auto trace = [&](std::span<const Vec2> line, bool loop) {
    g.outline.clear();
    add_stroke(g.outline, line, loop, width, steps);
    map_outline(g, g.state.to_pixels);
  };
  if (n > 2 && (g.blitter() || !brush.opaque())) {
    trace(g.points, closed);
    return g.painter.fill(g.outline, brush);
  }
  for (std::size_t i = 0; i < (closed && n > 2 ? n : n - 1); ++i) {
    trace(std::array{g.points[i], g.points[(i + 1) % n]}, false);
    g.painter.fill_convex(g.outline, brush);
  }
}

}  // namespace

void Canvas::clear(Paint paint) {
  const Graphics::Call call(graphics_);
  if (!call) return;
  const detail::DrawState& state = graphics_.state;
  graphics_.painter.fill_box(state.clip, {paint, state.clip, {}, state.opacity, state.blend});
}

void Canvas::fill_rect(Rect rect, Paint paint) { fill_rounded_rect(rect, 0, paint); }

void Canvas::fill_rounded_rect(Rect rect, float radius, Paint paint) {
  const Graphics::Call call(graphics_);
  if (call) paint_rounded(graphics_, Edges::of(rect), radius, 0, paint, true);
}

void Canvas::stroke_rect(Rect rect, Paint paint, float width) {
  stroke_rounded_rect(rect, 0, paint, width);
}

void Canvas::stroke_rounded_rect(Rect rect, float radius, Paint paint, float width) {
  const Graphics::Call call(graphics_);
  if (call && width > 0) paint_rounded(graphics_, Edges::of(rect), radius, width, paint, true);
}

void Canvas::fill_circle(Vec2 center, float radius, Paint paint) {
  const Graphics::Call call(graphics_);
  if (!call || !(radius > 0)) return;
  const Affine& to_pixels = graphics_.state.to_pixels;
  const float pixels = radius * to_pixels.scale();
  const float largest_sprite = graphics_.blitter() ? 16 : 3;
  if (pixels <= largest_sprite && paint.from == paint.to && to_pixels.uniform()) {
    paint_disc(graphics_, to_pixels(center), pixels, paint.from.faded(graphics_.state.opacity));
  } else {
    paint_rounded(graphics_, box_around(center, radius), radius, 0, paint, false);
  }
}

void Canvas::stroke_circle(Vec2 center, float radius, Paint paint, float width) {
  const Graphics::Call call(graphics_);
  if (!call || !(width > 0)) return;
  paint_rounded(graphics_, box_around(center, radius), radius, width, paint, false);
}

void Canvas::fill_polygon(std::span<const Vec2> points, Paint paint) {
  const Graphics::Call call(graphics_);
  if (!call) return;
  Graphics& g = graphics_;
  keep_distinct(g, points, true);
  if (g.points.size() < 3) return;
  const detail::Brush brush = g.brush(paint, Edges::around(g.points));
  g.outline.clear();
  g.outline.points = g.points;
  g.outline.close();
  map_outline(g, g.state.to_pixels);
  if (!g.blitter() && detail::is_convex(g.points)) {
    g.painter.fill_convex(g.outline, brush);
  } else {
    g.painter.fill(g.outline, brush);
  }
}

void Canvas::stroke_polygon(std::span<const Vec2> points, Paint paint, float width) {
  const Graphics::Call call(graphics_);
  if (call) paint_lines(graphics_, points, true, paint, width);
}

void Canvas::draw_line(Vec2 from, Vec2 to, Paint paint, float width) {
  draw_lines({from, to}, paint, width);
}

void Canvas::draw_lines(std::span<const Vec2> points, Paint paint, float width) {
  const Graphics::Call call(graphics_);
  if (call) paint_lines(graphics_, points, false, paint, width);
}

void Canvas::draw_glow(Vec2 center, float radius, Color color) {
  const Graphics::Call call(graphics_);
  if (!call) return;
  Graphics& g = graphics_;
  const float scale = g.state.to_pixels.scale();
  const int half = radius * scale > 32 ? 128 : 32;
  const auto sprite = g.atlas.sprite(Atlas::Kind::glow, half, [&](Mask& mask) {
    draw_round_mask(mask, {-half, -half, 2 * half, 2 * half}, {}, [&](float distance) {
      const float rest = detail::saturate(1 - distance / static_cast<float>(half));
      return rest * detail::smooth_step(rest);
    });
  });
  // Turning a round thing changes nothing, and upright sprites are cheaper.
  const Affine to_pixels = g.state.to_pixels.uniform()
                               ? Affine{{scale, 0}, {0, scale}, g.state.to_pixels(center)}
                               : g.state.to_pixels * Affine{.origin = center};
  g.painter.draw_sprite(box_around({}, radius), sprite.uv, to_pixels, color.faded(g.state.opacity),
                        g.state.blend);
}

void Canvas::draw_shadow(Rect rect, float radius, float blur, Color color) {
  if (!(blur > 0)) return fill_rounded_rect(rect, radius, color);
  const Graphics::Call call(graphics_);
  if (!call || rect.empty() || !std::isfinite(blur)) return;
  Graphics& g = graphics_;

  // A soft disc, cut in nine: its quarters are the corners and its middle is stretched.
  constexpr int half = 64;
  constexpr float levels = 16;
  const float round = (std::min)(radius > blur ? radius : blur, (std::min)(rect.w, rect.h) / 2);
  const float corner = round + blur;
  const float level = (std::max)(1.0f, detail::snap(detail::saturate(2 * blur / corner) * levels));
  const auto sprite =
      g.atlas.sprite(Atlas::Kind::shadow, static_cast<std::uint64_t>(level), [&](Mask& mask) {
        draw_round_mask(
            mask, {-half, -half, 2 * half + 1, 2 * half + 1}, {0.5f, 0.5f},
            [&](float d) { return detail::smooth_step((1 - d / half) * levels / level); });
      });
  if (sprite.box.empty()) return;

  const Edges outer = Edges::of(rect).grown(blur);
  const Edges inner = outer.grown(-corner);
  const Edges middle = sprite.uv.grown(-sprite.uv.width() * half / (2 * half + 1));
  const std::array x{outer.left, inner.left, inner.right, outer.right};
  const std::array y{outer.top, inner.top, inner.bottom, outer.bottom};
  const std::array u{sprite.uv.left, middle.left, middle.right, sprite.uv.right};
  const std::array v{sprite.uv.top, middle.top, middle.bottom, sprite.uv.bottom};
  for (std::size_t j = 0; j < 3; ++j) {
    for (std::size_t i = 0; i < 3; ++i) {
      const Edges uv =
          i == 1 && j == 1 ? g.atlas.white(g.state.blend) : Edges{u[i], v[j], u[i + 1], v[j + 1]};
      g.painter.draw_sprite({x[i], y[j], x[i + 1], y[j + 1]}, uv, g.state.to_pixels,
                            color.faded(g.state.opacity), g.state.blend);
    }
  }
}

}  // namespace entracte
