#pragma once

#include "art/brush.hpp"

namespace limelight {

/// The images that one act needs.
struct Backdrop {
  entracte::Image sky;
  entracte::Image velvet;
};

/// It touches nothing but its result, so any thread can call it.
Backdrop paint_backdrop(int act);

/// How the player wants the picture.
struct Viewing {
  bool still = false;  ///< The scenery and the bulbs keep still.
  bool plain = false;  ///< No scenery, so that the pieces stand out.
  bool shake = true;
};

/// The whole theatre, filling the screen. The picture depends on nothing but these arguments.
void draw_world(Canvas& canvas, const World& world, const Backdrop& backdrop, float alpha,
                Viewing viewing);

}  // namespace limelight
