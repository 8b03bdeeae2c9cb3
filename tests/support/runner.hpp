#pragma once

// <entracte/sdl.hpp> without SDL's own header. A test that includes this in its place compiles to
// the same object for SDL2 and SDL3, so ccache builds it once for both.

#include <entracte/app.hpp>
#include <entracte/audio.hpp>
#include <entracte/entracte.hpp>
#include <entracte/graphics.hpp>
#include <entracte/screens.hpp>
#include <entracte/sdl/run.hpp>
#include <entracte/storage.hpp>
#include <entracte/tools.hpp>
#include <entracte/ui.hpp>
