#pragma once

#include <string>

#include <entracte/graphics/image.hpp>
#include <entracte/graphics/text.hpp>

namespace entracte::detail {

inline constexpr int largest_pixel_cell = 64;

inline int dots_in_em(const PixelSheet& sheet) {
  return sheet.em > 0 ? sheet.em : sheet.cell_height;
}

/// A TrueType file whose outlines are the sheet's pixels, so that it is shaped and wrapped as any
/// font is. Empty, with the `error`, if the sheet does not fit the picture.
std::string trace_pixel_font(const Image& picture, const PixelSheet& sheet, std::string& error);

}  // namespace entracte::detail
