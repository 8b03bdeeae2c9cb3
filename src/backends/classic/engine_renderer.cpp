#include "classic/engine_renderer.hpp"

#include <array>
#include <optional>

#include <entracte/opengl.hpp>

#include "core/scopes.hpp"
#include "sdl/compat.hpp"
#include "sdl/render_compat.hpp"
#include "sdl/renderer.hpp"

namespace entracte::detail {

bool EngineRenderer::can_draw_in(const EngineWindow& window) {
  return !window.context() || opengl::is_supported(SDL_GL_GetProcAddress);
}

EngineRenderer::EngineRenderer(EngineWindow& window, std::function<void()> before_drawing)
    : window_(window), before_drawing_(std::move(before_drawing)), context_(window.context()) {
  if (context_) real_ = opengl::make_renderer(SDL_GL_GetProcAddress);
}

void EngineRenderer::check_context() {
  if (context_ && !make_real()) opengl::forget_context(*real_);
}

bool EngineRenderer::presents_past_still() const {
  if (!context_) return render::presents_past_target();
#ifdef __APPLE__
  return false;  // There a swap does nothing while another framebuffer is bound.
#else
  return true;
#endif
}

backend::RendererFeatures EngineRenderer::features() const {
  return context_ ? real_->features() : window_.renderer_features();
}

backend::PixelSize EngineRenderer::window_pixels() const {
  if (sdl_) return render::output_size(sdl_);
  const WindowSize size = compat::pixel_size(window_.get(), nullptr);
  return {size.width, size.height};
}

// False if there can be no renderer, or the game has destroyed it.
bool EngineRenderer::make_real() {
  if (context_) return window_.get() && SDL_GL_GetCurrentContext() == context_;
  if (!real_) {
    sdl_ = window_.renderer();
    if (sdl_) real_ = borrow_sdl_renderer(*sdl_);
  }
  return real_ && window_.renderer_if_made() == sdl_;
}

bool EngineRenderer::fits(const Still& still) const {
  return still.texture && still.size == window_pixels();
}

void EngineRenderer::capture(Still& still, const backend::Viewport& view,
                             const std::function<void()>& draw) {
  if (!fits(still)) {
    still.size = window_pixels();
    still.texture = real_->create_layer(still.size, {.alpha = false});
  }
  if (!still.texture) return;
  still.area = backend::Viewport::fit(view.logical, still.size, view.pixel_exact).area;

  std::optional<render::Mapping> games_own;
  if (sdl_) games_own.emplace(sdl_).restore(sdl_);
  real_->begin();
  const Finally finish([this] { real_->end(); });
  real_->set_target({.layer = still.texture.get(),
                     .size = still.size,
                     .view = {still.size, {0, 0, still.size.w, still.size.h}},
                     .shared = true});
  real_->clear(colors::black);
  if (games_own) games_own->restore(sdl_);
  draw();
}

void EngineRenderer::show(const Still& still) {
  if (!still.texture) return;
  const backend::Material as_it_is{still.texture.get(), backend::BlendMode::replace, false};
  const backend::PixelRect all{0, 0, area_.w, area_.h};
  if (sdl_) return copy(as_it_is, {still.area, all, all, colors::white, false, false});

  const auto corner = [&](int right, int down) -> backend::RenderVertex {
    const auto share = [](int at, int whole) {
      return static_cast<float>(at) / static_cast<float>(whole);
    };
    return {static_cast<float>(right * all.w), static_cast<float>(down * all.h), colors::white,
            share(still.area.x + right * still.area.w, still.size.w),
            share(still.area.y + down * still.area.h, still.size.h)};
  };
  draw(as_it_is, std::array{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)},
       std::array{0, 1, 2, 0, 2, 3});
}

std::unique_ptr<backend::Texture> EngineRenderer::create_texture(backend::PixelSize size,
                                                                 backend::TextureOptions options) {
  if (aside && !window_.can_share()) return nullptr;  // The game may use the surface.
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

bool EngineRenderer::copy_window(backend::Texture& layer) {
  return drawing_ && real_->copy_window(layer);
}

}  // namespace entracte::detail
