#pragma once

#include "graphics/transitions/sheet.hpp"

namespace entracte::detail {

/// Three pictures in memory, all of one size.
struct SheetBuffers {
  PixelSize size;
  const Color* from;
  const Color* to;
  Color* out;
};

/// Draws a part of a sheet, with the nearest texels. A blitter's own triangles take several times
/// as long, and would have to be drawn once for each picture.
void rasterize(const SheetPart& part, const SheetBuffers& buffers);

}  // namespace entracte::detail
