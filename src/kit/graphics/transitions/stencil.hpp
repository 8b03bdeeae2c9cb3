#pragma once

#include <functional>

#include "graphics/transitions/effect.hpp"

namespace entracte::detail {

/// How a place looks on its way from the old picture to the new.
struct Shade {
  float arrived;
  Color stain = colors::transparent;  ///< Lies on the old picture.
};

/// Changes the picture place by place, from the lowest level to the highest, or the other way for
/// a pop.
struct Stencil {
  /// How many levels to take across and down. They are blended in between.
  Vec2 samples;
  /// The level at those shares of the width and height, on any scale. It is asked once for each
  /// transition, and again if the size changes.
  std::function<float(Vec2)> level{};
  /// The share of the levels that are changing at any moment.
  float band = 0;
  /// For a place that the band has `passed` in part, from 0 to 1.
  std::function<Shade(float)> shade = [](float passed) { return Shade{smooth_step(passed)}; };

  void draw(const Shot& s) const;
};

}  // namespace entracte::detail
