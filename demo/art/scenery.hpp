#pragma once

#include "art/brush.hpp"

namespace limelight {

/// The painted cloth behind an act: its sky and clouds.
entracte::Image paint_sky(int act);

/// The sky, with stars, a moon, a skyline and roving spotlights before it.
void draw_scenery(Canvas& canvas, const entracte::Image& sky, int act, float seconds);

}  // namespace limelight
