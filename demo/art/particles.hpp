#pragma once

#include "art/brush.hpp"

namespace limelight {

/// Draws an effect as it is `age` ticks after its birth.
void draw_effect(Canvas& canvas, const Effect& effect, float age);

}  // namespace limelight
