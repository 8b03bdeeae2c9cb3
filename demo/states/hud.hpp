#pragma once

#include <entracte/core/state.hpp>

#include "game/world.hpp"

namespace limelight {

/// The score, lives and beam on the curtains, and the words on the stage.
void draw_hud(const entracte::State& state, const World& world);

}  // namespace limelight
