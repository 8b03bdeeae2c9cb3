#pragma once

#include <entracte/graphics/canvas.hpp>
