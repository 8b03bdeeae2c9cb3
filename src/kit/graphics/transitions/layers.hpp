#pragma once

// Moves the picture of a modal or a child stack over what lies beneath it.

#include "graphics/transitions/effect.hpp"

namespace entracte::detail {

/// A picture of the viewport's size with a clear ground.
struct LayerPicture {
  Image image;
  /// A modal often dims all that is behind it. This is a place on the clip's edge that has nothing
  /// but that dimming, as a share of the clip's size.
  Vec2 veil{};
};

/// The clearest of a few places around the edge of `frame`, in the layer that is being drawn.
Vec2 find_veil(Graphics& g, const Edges& frame);

/// Draws within the current clip. The veil fills what the picture has moved away from, so that the
/// dimming stays in place.
void draw_layer(Graphics& g, const LayerPicture& layer, const Pose& pose, float opacity);

}  // namespace entracte::detail
