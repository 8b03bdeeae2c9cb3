#pragma once

// Testing and recording a game.

#include <entracte/tools/driver.hpp>
