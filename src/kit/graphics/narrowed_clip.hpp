#pragma once

#include <optional>

#include <entracte/graphics/canvas.hpp>

namespace entracte::detail {

/// The clip in the present coordinates, if `Canvas::clip` has narrowed it.
std::optional<Rect> narrowed_clip(Canvas& canvas);

}  // namespace entracte::detail
