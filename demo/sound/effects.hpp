#pragma once

#include <entracte/audio.hpp>

#include "game/rules.hpp"

namespace limelight {

/// Synthesises the sound of a cue.
entracte::Sound make_sound(Cue cue);

/// How a cue is played just now: a streak of bricks climbs a scale, and the paddle has a side.
entracte::SoundOptions voicing(Cue cue, const World& world);

}  // namespace limelight
