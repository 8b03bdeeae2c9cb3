#pragma once

#include <entracte/sdl/options.hpp>

namespace limelight {

/// The whole game, for `main` and for the tests. Its first state is `screens::Intro`.
entracte::sdl::Options options();

}  // namespace limelight
