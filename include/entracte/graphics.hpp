#pragma once

#include <entracte/graphics/canvas.hpp>
#include <entracte/graphics/thumbnail.hpp>
#include <entracte/graphics/transitions.hpp>
