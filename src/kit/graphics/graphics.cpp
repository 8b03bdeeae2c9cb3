#include "graphics/graphics.hpp"

#include <utility>

#include "graphics/preferences.hpp"

namespace entracte::detail {

void set_text_language(Canvas& canvas, std::string_view tag) {
  Graphics::of(canvas).layouts.set_language(tag);
}

InlinePictures& inline_pictures(Canvas& canvas) { return Graphics::of(canvas).layouts.pictures(); }

void set_reduced_motion(Canvas& canvas, bool reduced) {
  Graphics::of(canvas).reduced_motion = reduced;
}

Graphics::Graphics(Renderer& renderer, const GraphicsOptions& options)
    : batch(renderer, stats),
      output(renderer, batch, options),
      atlas(renderer, batch, output.features()),
      painter(blitter(), batch, atlas),
      textures(renderer, batch, stats, output.features().max_texture_side),
      layouts(stats) {
  batch.set_blitter(blitter());
  reset_state();
}

void Graphics::begin_frame(bool rasterize, bool list_text) {
  output.begin_frame(rasterize);
  texts.begin_frame(list_text);
  saved.clear();
  reset_state();
}

void Graphics::end_frame() {
  output.end_frame();
  texts.set_listing(false);
  textures.sweep();
  atlas.next_frame();
  layouts.next_frame();
  last_stats_ = std::exchange(stats, {});
}

void Graphics::reset_state() {
  const Vec2 scale = output.view().scale();
  state = {.to_pixels = {{scale.x, 0}, {0, scale.y}, {}}, .clip = output.whole_area()};
}

void Graphics::discard_textures() {
  atlas.discard();
  textures.discard();
}

Graphics::Call::Call(Graphics& graphics)
    : graphics_(graphics),
      shows_(graphics.output.visible() && graphics.state.opacity > 0 &&
             !graphics.state.clip.empty()) {
  if (shows_) graphics.batch.set_clip(graphics.state.clip, graphics.state.slants);
}

Graphics::Call::~Call() {
  if (shows_) graphics_.keep_order();
}

Graphics::Pass::Pass(Graphics& graphics, Texture* layer, PixelSize size, bool clear_ground)
    : graphics_(graphics),
      outer_state_(graphics.state),
      outer_aim_(graphics.output.enter(layer, size, clear_ground)) {
  graphics.reset_state();
  ++graphics.stats.offscreen_passes;
}

Graphics::Pass::~Pass() {
  graphics_.state = outer_state_;
  graphics_.output.leave(outer_aim_);
}

}  // namespace entracte::detail
