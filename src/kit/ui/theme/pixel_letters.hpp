#pragma once

#include <entracte/graphics/text.hpp>

namespace entracte::detail {

/// The pixel theme's font: Latin and Cyrillic, with capitals of five dots by seven.
Font make_pixel_letters();

}  // namespace entracte::detail
