#include "graphics/narrowed_clip.hpp"

#include "graphics/graphics.hpp"

namespace entracte::detail {

std::optional<Rect> narrowed_clip(Canvas& canvas) {
  const Graphics& graphics = Graphics::of(canvas);
  const DrawState& state = graphics.state;
  if (state.clip.holds(graphics.output.whole_area()) || !state.to_pixels.upright()) return {};
  return state.to_pixels.inverse().bounds(state.clip).snapped().rect();
}

}  // namespace entracte::detail
