#include "graphics/graphics.hpp"

#include <utility>

#include "graphics/preferences.hpp"

namespace entracte::detail {

void set_text_language(Canvas& canvas, std::string_view tag) {
  Graphics::of(canvas).layouts.set_language(tag);
}

void set_reduced_motion(Canvas& canvas, bool reduced) {
  Graphics::of(canvas).reduced_motion = reduced;
}

Graphics::Graphics(Renderer& renderer, const GraphicsOptions& options)
    : batch(renderer, stats),
      atlas(renderer, batch),
      painter(renderer.is_software(), batch, atlas),
      textures(renderer, batch, stats),
      layouts(stats),
      renderer_(renderer),
      options_(options),
      software_(renderer.is_software()),
      view_(Viewport::fit(options.logical, renderer.output_size(), options.pixel_exact)) {
  reset_state();
}

Viewport Graphics::viewport() const {
  if (in_frame_ || target_) return view_;
  return Viewport::fit(options_.logical, renderer_.output_size(), options_.pixel_exact);
}

void Graphics::begin_frame(bool rasterize, bool list_text) {
  in_frame_ = false;  // An exception may have cut the last frame short.
  batch.flush();
  view_ = viewport();
  in_frame_ = true;
  visible_ = rasterize && !view_.area.empty();
  listing_ = list_text;
  listed_.clear();
  listed_ends_.clear();
  saved.clear();
  reset_state();
  if (!visible_ && !shared_) return;
  aim(nullptr);
  if (visible_) renderer_.clear(to_rgba(options_.background));
}

void Graphics::end_frame() {
  batch.flush();
  if (visible_) {
    aim(nullptr);
    renderer_.clear_borders();
  }
  textures.sweep();
  atlas.next_frame();
  layouts.next_frame();
  last_stats_ = std::exchange(stats, {});
  in_frame_ = visible_ = listing_ = false;
}

void Graphics::aim(Texture* target) {
  batch.flush();
  target_ = target;
  Viewport view = view_;
  if (target) view.area.x = view.area.y = 0;
  renderer_.aim(target, view);
  if (!visible_ && in_frame_) renderer_.mute();
}

Edges Graphics::whole_area() const {
  const PixelSize size = view_.area.empty() ? view_.logical : view_.area.size();
  return {0, 0, static_cast<float>(size.w), static_cast<float>(size.h)};
}

void Graphics::reset_state() {
  const Vec2 scale = view_.scale();
  state = {.to_pixels = {{scale.x, 0}, {0, scale.y}, {}}, .clip = whole_area()};
}

void Graphics::read(PixelRect area, std::span<Color> pixels) {
  batch.flush();
  if (!target_) {
    area.x += view_.area.x;
    area.y += view_.area.y;
  }
  renderer_.read(area, pixels.data(), in_layer_);
}

void Graphics::list_text(std::string_view text) {
  listed_ += text;
  listed_ends_.push_back(listed_.size());
}

std::vector<std::string> Graphics::texts() const {
  std::vector<std::string> texts;
  std::size_t begin = 0;
  for (const std::size_t end : listed_ends_) {
    texts.push_back(listed_.substr(begin, end - begin));
    begin = end;
  }
  return texts;
}

void Graphics::share_renderer() {
  if (std::exchange(shared_, true)) return;
  batch.flush();
  renderer_.share();
  aim(target_);
}

void Graphics::discard_textures() {
  atlas.discard();
  textures.discard();
}

Graphics::Call::Call(Graphics& graphics)
    : graphics_(graphics),
      shows_(graphics.visible_ && graphics.state.opacity > 0 && !graphics.state.clip.empty()) {
  if (shows_) graphics.batch.set_clip(graphics.state.clip);
}

Graphics::Call::~Call() {
  if (shows_ && graphics_.shared_) graphics_.batch.flush();
}

Graphics::Pass::Pass(Graphics& graphics, Texture* target, bool layer)
    : graphics_(graphics),
      outer_target_(graphics.target_),
      outer_state_(graphics.state),
      outer_visible_(graphics.visible_),
      outer_in_layer_(std::exchange(graphics.in_layer_, layer)) {
  graphics.view_ = graphics.viewport();
  graphics.visible_ = true;
  graphics.aim(target);
  graphics.renderer_.clear(to_rgba(layer ? colors::transparent : graphics.options_.background));
  graphics.reset_state();
  ++graphics.stats.offscreen_passes;
}

Graphics::Pass::~Pass() {
  graphics_.visible_ = outer_visible_;
  graphics_.in_layer_ = outer_in_layer_;
  graphics_.state = outer_state_;
  graphics_.aim(outer_target_);
}

bool Graphics::Pass::finish() {
  graphics_.batch.flush();
  return graphics_.renderer_.still_aimed();
}

}  // namespace entracte::detail
