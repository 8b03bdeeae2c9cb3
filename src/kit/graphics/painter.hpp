#pragma once

#include <span>
#include <vector>

#include "graphics/atlas.hpp"
#include "graphics/coverage.hpp"
#include "graphics/outline.hpp"

namespace entracte::detail {

/// A `Paint` laid over a shape: it gives the colour at each pixel.
struct Brush {
  Brush(Color color, Blend blending) : paint(color), blend(blending) {}
  Brush(Paint source, const Edges& bounds, const Affine& to_pixels, float opacity, Blend blending);

  Color at(Vec2 pixel) const;
  bool opaque() const { return paint.from.a == 255 && paint.to.a == 255 && blend == Blend::normal; }

  Paint paint;
  Blend blend;
  Affine to_unit;  ///< From pixels to the shape's bounds as the unit square.
};

/// Fills shapes given in pixels, with smooth edges. A graphics card gets triangles with a fringe
/// that fades out; a blitter, and any awkward shape, gets runs of equal coverage.
class Painter {
 public:
  Painter(bool blitter, Batch& batch, Atlas& atlas)
      : blitter_(blitter), batch_(batch), atlas_(atlas) {}

  /// A box of whole pixels.
  void fill_box(const Edges& box, const Brush& brush);
  void fill_convex(const Outline& outline, const Brush& brush);
  /// Between two convex contours with matching points, the outer one first.
  void fill_ring(Outline& outline, const Brush& brush);
  void fill(const Outline& outline, const Brush& brush);

  /// Draws a sprite of the atlas, or the part `uv` of one.
  void draw_sprite(const Edges& box, const Edges& uv, const Affine& to_pixels, Color color,
                   Blend blend);

 private:
  bool feathers(const Brush& brush) const;
  bool shows(const Outline& outline) const;
  void shade(const Edges& box, const Brush& brush, float coverage);
  void shade_in_strips(const Edges& box, const Brush& brush, float coverage, bool rows);
  void shade_corners(const Edges& box, const Brush& brush, float coverage);
  void find_normals(std::span<const Vec2> contour);
  void add_loop(std::span<const Vec2> contour, float offset, const Brush& brush, float coverage);

  bool blitter_;
  Batch& batch_;
  Atlas& atlas_;
  Coverage coverage_;
  Edges white_;
  std::vector<Vec2> normals_;
  std::vector<Vertex> vertices_;
  std::vector<int> indices_;
};

inline constexpr std::array<int, 6> quad_indices{0, 1, 2, 0, 2, 3};

}  // namespace entracte::detail
