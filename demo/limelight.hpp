#pragma once

#include <entracte/app/program_options.hpp>

namespace limelight {

/// The whole game, for `main` and for the tests. Its first state is `screens::Intro`.
entracte::ProgramOptions options();

}  // namespace limelight
