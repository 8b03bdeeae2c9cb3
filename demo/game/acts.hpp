#pragma once

#include <array>
#include <string_view>

#include "game/world.hpp"

namespace limelight {

inline constexpr int act_count = 5;
inline constexpr std::array<std::string_view, act_count> act_names{
    "Overture", "Moonlight", "Fireworks", "The Tempest", "The Phantom"};

/// The start of `run.act`.
World begin_act(const Run& run);

/// Puts a fresh ring of bricks around the phantom.
void summon_ring(World& world);

}  // namespace limelight
