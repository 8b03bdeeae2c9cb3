#pragma once

#include <entracte/storage/archive.hpp>

#include "game/world.hpp"

namespace limelight {

void fields(entracte::Archive& archive, World& world);

}  // namespace limelight
