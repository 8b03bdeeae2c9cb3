#pragma once

// Everything: the kit, the SDL back end, and SDL itself.

#include <entracte/kit.hpp>
#include <entracte/sdl/host.hpp>
#include <entracte/sdl/native.hpp>
#include <entracte/sdl/run.hpp>
