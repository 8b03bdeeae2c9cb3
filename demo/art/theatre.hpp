#pragma once

#include "art/brush.hpp"

namespace limelight {

/// A strip of red velvet in folds, to be stretched over a curtain.
entracte::Image paint_velvet();

/// The curtains, the gilded arch and its bulbs, which cover all of the screen but the stage.
/// `excitement`, from 0 to 1, is how brightly the bulbs chase.
void draw_proscenium(Canvas& canvas, const entracte::Image& velvet, float seconds,
                     float excitement);

/// Rows of heads along the bottom of the screen.
void draw_audience(Canvas& canvas, float seconds);

}  // namespace limelight
