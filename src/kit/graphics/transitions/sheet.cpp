#include "graphics/transitions/sheet.hpp"

#include <cstring>

#include "graphics/graphics.hpp"
#include "graphics/transitions/sheet_raster.hpp"

namespace entracte::detail {
namespace {

struct SheetPictures {
  std::vector<Color> from;
  std::vector<Color> to;
  Image drawn;
};

/// Draws the shapes that have a corner whose colour shows.
template <class ColorOf>
void draw_part_as_mesh(const Shot& s, const SheetPart& part, const Image& picture,
                       ColorOf color_of) {
  std::vector<Vertex> vertices;
  std::vector<int> indices;
  part.each_shape([&](std::span<const SheetPoint> corners) {
    const int first = static_cast<int>(vertices.size());
    bool shows = false;
    for (const SheetPoint& p : corners) {
      vertices.push_back({p.position, p.uv, color_of(p)});
      shows = shows || vertices.back().color.a > 0;
    }
    if (!shows) return vertices.resize(first);
    for (int last = first + 2; last < static_cast<int>(vertices.size()); ++last) {
      indices.insert(indices.end(), {first, last - 1, last});
    }
  });
  if (!indices.empty()) s.canvas.draw_mesh(picture, vertices, indices);
}

bool shows_only(const SheetPart& part, float arrived) {
  return std::ranges::all_of(part.points,
                             [=](const SheetPoint& p) { return p.arrived == arrived; });
}

void draw_as_meshes(const Shot& s, const std::vector<SheetPart>& parts) {
  for (const SheetPart& part : parts) {
    if (!shows_only(part, 1)) {
      draw_part_as_mesh(s, part, s.from, [](const SheetPoint& p) { return gray(p.light); });
    }
    draw_part_as_mesh(s, part, s.to,
                      [](const SheetPoint& p) { return gray(p.light).faded(p.arrived); });
    if (part.wash.a == 0) continue;
    draw_part_as_mesh(s, part, {}, [&](const SheetPoint& p) {
      return mix({0, 0, 0, part.wash.a}, part.wash, p.light);
    });
  }
}

}  // namespace

void Sheet::add_grid(int columns, int rows, const std::function<SheetPoint(Vec2)>& point) {
  SheetPart& grid = parts_.emplace_back();
  grid.row_length = static_cast<std::size_t>(columns) + 1;
  grid.points.reserve(grid.row_length * (rows + 1));
  for (int y = 0; y <= rows; ++y) {
    for (int x = 0; x <= columns; ++x) {
      grid.points.push_back(point({fraction(x, columns), fraction(y, rows)}));
    }
  }
}

void Sheet::add_polygon(std::vector<SheetPoint> convex, Color wash) {
  if (convex.size() >= 3) parts_.push_back({std::move(convex), 0, wash});
}

void Sheet::draw(const Shot& s, bool covers) const {
  if (!Graphics::of(s.canvas).blitter()) return draw_as_meshes(s, parts_);
  auto& kept = s.keep<SheetPictures>();
  const auto only = [&](float arrived) {
    return std::ranges::all_of(parts_,
                               [=](const SheetPart& part) { return shows_only(part, arrived); });
  };
  // A moving picture has to be read back, so one that does not show is left alone.
  const Color* from = only(1) ? s.pixels_of(s.to, kept.to) : s.pixels_of(s.from, kept.from);
  const Color* to = only(0) || only(1) ? from : s.pixels_of(s.to, kept.to);
  const PixelSize size = s.all().pixels().size();
  const std::span<Color> out = renew_pixels(kept.drawn, size);
  if (!from || !to || out.empty()) return;

  ImageData::of(kept.drawn)->opaque = covers;
  if (!covers) std::memset(static_cast<void*>(out.data()), 0, out.size_bytes());
  for (const SheetPart& part : parts_) rasterize(part, {size, from, to, out.data()});
  s.draw(kept.drawn);
}

}  // namespace entracte::detail
