#pragma once

#include <entracte/core/state.hpp>
#include <entracte/graphics/image.hpp>

namespace entracte {

/// A small picture of a state, with what shows beneath it and the `layer::hud` states right above
/// it, whatever covers them now. Call it from any hook but `on_draw`. It is empty in a run that
/// makes no pictures, so let nothing in the game depend on it.
Image thumbnail(State& state, int width = 256);

}  // namespace entracte
