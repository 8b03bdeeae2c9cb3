#pragma once

#include <entracte/graphics/canvas.hpp>
#include <entracte/graphics/transitions.hpp>
