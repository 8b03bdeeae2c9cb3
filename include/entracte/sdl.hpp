#pragma once

// Everything: the core, the runner, drawing, sound, files, widgets, screens and the test driver.

#include <entracte/app.hpp>
#include <entracte/audio.hpp>
#include <entracte/entracte.hpp>
#include <entracte/graphics.hpp>
#include <entracte/screens.hpp>
#include <entracte/sdl/native.hpp>
#include <entracte/sdl/run.hpp>
#include <entracte/storage.hpp>
#include <entracte/tools.hpp>
#include <entracte/ui.hpp>
