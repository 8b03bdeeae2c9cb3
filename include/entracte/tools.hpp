#pragma once

// Testing and recording a game.

#include <entracte/tools/check.hpp>
#include <entracte/tools/driver.hpp>
#include <entracte/tools/record_event.hpp>
