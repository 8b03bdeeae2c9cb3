#pragma once

#include "art/brush.hpp"

namespace limelight {

void draw_brick(Canvas& canvas, const Brick& brick, Vec2 at, float seconds);
void draw_drop(Canvas& canvas, DropKind kind, Vec2 at);
/// The phantom's mask. It smiles at a `mood` of 1 and grieves at -1.
void draw_mask(Canvas& canvas, Vec2 at, float radius, float mood, Color tint);
/// Comedy and tragedy, side by side.
void draw_masks(Canvas& canvas, Vec2 at, float radius);

/// The bricks, the phantom, the drops, the paddle and the balls, `alpha` of the way from the last
/// tick to this one.
void draw_pieces(Canvas& canvas, const World& world, float alpha);

}  // namespace limelight
