#pragma once

#include <entracte/app/program.hpp>

namespace entracte::detail {

/// `sdl::run` in a browser, which calls for each frame. It returns only if the game does not start.
/// Otherwise it leaves `main` without unwinding, so that what the game refers to there stays alive.
int run_in_browser(const Program& program, int argc, const char* const* argv);

}  // namespace entracte::detail
