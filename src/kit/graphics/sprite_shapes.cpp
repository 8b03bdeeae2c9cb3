#include "graphics/sprite_shapes.hpp"

#include "graphics/graphics.hpp"

namespace entracte::detail {
namespace {

/// Fills a square mask with `coverage(centre of the pixel)`.
template <class Profile>
void draw_square_mask(Mask& mask, int side, Profile coverage) {
  mask.reset({0, 0, side, side});
  std::uint8_t* out = mask.coverage.data();
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 point{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
      *out++ = static_cast<std::uint8_t>(snap(saturate(coverage(point)) * 255));
    }
  }
}

/// The top left one, in a square that holds both the bend and the width.
Sprite corner_sprite(Atlas& atlas, int radius_in_quarters, int width) {
  const auto id =
      static_cast<std::uint64_t>(radius_in_quarters) << 8 | static_cast<unsigned>(width);
  return atlas.sprite(Atlas::Kind::corner, id, [&](Mask& mask) {
    const float radius = static_cast<float>(radius_in_quarters) / 4;
    const auto inside = [radius](Vec2 point, float inset) {
      const Vec2 out{radius - point.x, radius - point.y};
      const bool in_bend = out.x > 0 && out.y > 0 && radius > inset;
      const float depth = in_bend ? radius - length(out) : (std::min)(point.x, point.y);
      return saturate(depth - inset + 0.5f);
    };
    draw_square_mask(mask, (std::max)({(radius_in_quarters + 3) / 4, width, 1}), [&](Vec2 point) {
      return inside(point, 0) - (width > 0 ? inside(point, static_cast<float>(width)) : 0);
    });
  });
}

float distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  return length(point - from - along * saturate(dot(point - from, along) / dot(along, along)));
}

}  // namespace

void paint_rounded_with_sprites(Graphics& g, const Edges& box, float radius, float width,
                                Color color) {
  if (box.within(g.state.clip).empty()) return;
  const Sprite corner =
      corner_sprite(g.atlas, static_cast<int>(snap(radius * 4)), static_cast<int>(width));
  if (corner.box.empty()) return;
  g.atlas.bind(g.state.blend);
  const Edges white = g.atlas.white(g.state.blend);

  // Along an odd side that is all bend, the second corner gives up a pixel.
  const float side = corner.box.right;
  const Edges in{box.left + side, box.top + side, (std::max)(box.left + side, box.right - side),
                 (std::max)(box.top + side, box.bottom - side)};
  const Edges uv = corner.uv;
  const float u = uv.left + uv.width() * (box.right - in.right) / side;
  const float v = uv.top + uv.height() * (box.bottom - in.bottom) / side;

  const Edges hole = box.grown(-width);
  const bool ring = width > 0;
  std::array<Sprite, 8> parts{{
      {{box.left, box.top, in.left, in.top}, uv},
      {{in.right, box.top, box.right, in.top}, {u, uv.top, uv.left, uv.bottom}},
      {{box.left, in.bottom, in.left, box.bottom}, {uv.left, v, uv.right, uv.top}},
      {{in.right, in.bottom, box.right, box.bottom}, {u, v, uv.left, uv.top}},
      {{box.left, in.top, ring ? hole.left : in.left, in.bottom}, white},
      {{ring ? hole.right : in.right, in.top, box.right, in.bottom}, white},
      {{in.left, box.top, in.right, ring ? hole.top : box.bottom}, white},
      {{in.left, hole.bottom, in.right, box.bottom}, white},
  }};
  const auto unused =
      std::ranges::remove_if(parts, [](const Sprite& part) { return part.box.empty(); });
  g.batch.add_sprites({parts.begin(), unused.begin()}, box, {}, color);
}

void draw_mark(Canvas& canvas, const std::array<Vec2, 3>& points, Color color, float width) {
  Graphics& g = Graphics::of(canvas);
  const Affine& to_pixels = g.state.to_pixels;
  const float pixels = width * to_pixels.scale();
  const std::array at{to_pixels(points[0]), to_pixels(points[1]), to_pixels(points[2])};
  const Edges box = Edges::around(at).grown(pixels / 2 + 1).snapped();
  const bool fits = std::ranges::all_of(at, is_finite) && box.width() < 64 && box.height() < 64;
  if (!fits || !(pixels >= 1) || !to_pixels.uniform() || g.blitter()) {
    return canvas.draw_lines(points, color, width);
  }
  const Graphics::Call call(g);
  if (!call) return;

  // Each length is a byte of quarter pixels.
  std::uint64_t id = 0;
  const auto in_id = [&id](float size) {
    const auto quarters = static_cast<std::uint8_t>(size * 4);
    id = id << 8 | quarters;
    return static_cast<float>(quarters) / 4;
  };
  const float reach = in_id(pixels + 0.125f) / 2;
  std::array<Vec2, 3> line;
  for (std::size_t i = 0; i < line.size(); ++i) {
    line[i] = {in_id(at[i].x - box.left + 0.125f), in_id(at[i].y - box.top + 0.125f)};
  }
  const Sprite sprite = g.atlas.sprite(Atlas::Kind::mark, id, [&](Mask& mask) {
    const float farthest =
        (std::max)({line[0].x, line[0].y, line[1].x, line[1].y, line[2].x, line[2].y});
    draw_square_mask(mask, static_cast<int>(farthest + reach) + 2, [&](Vec2 point) {
      return reach + 0.5f -
             (std::min)(distance_to_line(point, line[0], line[1]),
                        distance_to_line(point, line[1], line[2]));
    });
  });
  if (sprite.box.empty()) return;
  g.atlas.bind(g.state.blend);
  g.batch.add_sprites({&sprite, 1}, sprite.box, {box.left, box.top}, faded(color, g.state.opacity));
}

}  // namespace entracte::detail
