#include "classic/engine_renderer.hpp"

#include "core/scopes.hpp"
#include "sdl/render_compat.hpp"
#include "sdl/renderer.hpp"

namespace entracte::detail {

EngineRenderer::EngineRenderer(EngineWindow& window, std::function<void()> before_drawing)
    : window_(window), before_drawing_(std::move(before_drawing)) {}

// False if there can be no renderer, or the game has destroyed it.
bool EngineRenderer::make_real() {
  if (!real_) {
    sdl_ = window_.renderer();
    if (sdl_) real_ = borrow_sdl_renderer(*sdl_);
  }
  return real_ && window_.renderer_if_made() == sdl_;
}

bool EngineRenderer::fits(const Still& still) const {
  return still.texture && still.size == render::output_size(sdl_);
}

void EngineRenderer::capture(Still& still, const backend::Viewport& view,
                             const std::function<void()>& draw) {
  if (!fits(still)) {
    still.size = render::output_size(sdl_);
    still.texture = real_->create_layer(still.size, {.alpha = false});
  }
  if (!still.texture) return;
  still.area = backend::Viewport::fit(view.logical, still.size, view.pixel_exact).area;

  const render::Mapping games_own(sdl_);
  games_own.restore(sdl_);
  real_->begin();
  const Finally finish([this] { real_->end(); });
  real_->set_target({.layer = still.texture.get(),
                     .size = still.size,
                     .view = {still.size, {0, 0, still.size.w, still.size.h}},
                     .shared = true});
  real_->clear(colors::black);
  games_own.restore(sdl_);
  draw();
}

void EngineRenderer::show(const Still& still) {
  if (!still.texture) return;
  const backend::PixelRect all{0, 0, area_.w, area_.h};
  copy({.texture = still.texture.get(), .blend = backend::BlendMode::replace, .smooth = false},
       {still.area, all, all, colors::white, false, false});
}

std::unique_ptr<backend::Texture> EngineRenderer::create_texture(backend::PixelSize size,
                                                                 backend::TextureOptions options) {
  if (aside && !window_.renderer_if_made()) return nullptr;  // The game may use the surface.
  return make_real() ? real_->create_texture(size, options) : nullptr;
}

std::unique_ptr<backend::Texture> EngineRenderer::create_layer(backend::PixelSize size,
                                                               backend::TextureOptions options) {
  return !aside && make_real() ? real_->create_layer(size, options) : nullptr;
}

void EngineRenderer::begin() {
  if (aside || !make_real()) return;
  before_drawing_();
  real_->begin();
  drawing_ = drawn_ = true;
}

void EngineRenderer::end() {
  if (std::exchange(drawing_, false)) real_->end();
}

void EngineRenderer::set_target(const backend::Target& target) {
  area_ = target.view.area.size();
  if (drawing_) real_->set_target(target);
}

void EngineRenderer::clear(Color color) {
  if (drawing_) real_->clear(color);
}

void EngineRenderer::draw(const backend::Material& material,
                          std::span<const backend::RenderVertex> vertices,
                          std::span<const int> indices) {
  if (drawing_) real_->draw(material, vertices, indices);
}

void EngineRenderer::copy(const backend::Material& material, const backend::Copy& copy) {
  if (drawing_) real_->copy(material, copy);
}

bool EngineRenderer::read(backend::PixelRect area, std::span<Color> pixels) {
  return drawing_ && real_->read(area, pixels);
}

}  // namespace entracte::detail
