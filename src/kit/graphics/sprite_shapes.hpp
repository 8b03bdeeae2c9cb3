#pragma once

// Shapes that menus draw in every frame. A few sprites of the atlas cost far less than an outline.

#include <array>

#include <entracte/graphics/canvas.hpp>

#include "graphics/geometry.hpp"

namespace entracte::detail {

class Graphics;

/// In pixels. Corners with a larger radius or width would crowd the atlas.
inline constexpr float largest_sprite_corner = 48;

/// Fills a rounded box of whole pixels, or if `width` is above zero, that many inside its edge.
/// `radius` and `width` are at most half of each side.
void paint_rounded_with_sprites(Graphics& g, const Edges& box, float radius, float width,
                                Color color);

/// As `Canvas::draw_lines`, for a small mark that keeps its shape from frame to frame.
void draw_mark(Canvas& canvas, const std::array<Vec2, 3>& points, Color color, float width);

}  // namespace entracte::detail
