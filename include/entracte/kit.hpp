#pragma once

// Everything that needs no window library: the core, the host, drawing, sound, files, widgets,
// screens and the test driver.

#include <entracte/app.hpp>
#include <entracte/audio.hpp>
#include <entracte/entracte.hpp>
#include <entracte/graphics.hpp>
#include <entracte/host.hpp>
#include <entracte/screens.hpp>
#include <entracte/storage.hpp>
#include <entracte/tools.hpp>
#include <entracte/ui.hpp>
