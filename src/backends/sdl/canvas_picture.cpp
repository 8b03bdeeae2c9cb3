#include "sdl/canvas_picture.hpp"

#include "graphics/transitions/compositor.hpp"
#include "sdl/render_compat.hpp"
#include "sdl/renderer.hpp"

namespace entracte::detail {

CanvasPicture::CanvasPicture(SDL_Renderer& renderer, const GraphicsOptions& options)
    : sdl_(renderer), renderer_(make_sdl_renderer(renderer)), graphics_(*renderer_, options) {}

void CanvasPicture::serve(Stack& stack) {
  stack.provide(graphics_.canvas());
  provide_lazily(stack, type_id<SDL_Renderer>, [this]() -> void* {
    graphics_.share_renderer();
    return &sdl_;
  });
  Compositor::attach(stack, graphics_, false);
}

void CanvasPicture::serve_overlay(Stack& stack) { Compositor::attach(stack, graphics_, true); }

void CanvasPicture::begin(DrawMode mode) { graphics_.begin_frame(mode.rasterise, mode.list_text); }

void CanvasPicture::draw_game(Stack& stack, float alpha) { stack.draw(alpha); }

void CanvasPicture::end() { graphics_.end_frame(); }

Screenshot CanvasPicture::capture() {
  const PixelSize size = renderer_->output_size();
  if (size.w <= 0 || size.h <= 0) return {};
  Screenshot shot{size.w, size.h, std::vector<std::uint8_t>(std::size_t{4} * size.w * size.h)};
  renderer_->read({0, 0, size.w, size.h}, shot.rgba.data(), false);
  return shot;
}

std::vector<std::string> CanvasPicture::texts() const { return graphics_.texts(); }

Vec2 CanvasPicture::to_logical(Vec2 pixel) const { return graphics_.viewport().to_logical(pixel); }

Vec2 CanvasPicture::to_pixels(Vec2 logical) const {
  return graphics_.viewport().to_pixels(logical);
}

// Targets are drawn afresh in each frame, and snapshots have their pixels in memory.
void CanvasPicture::lost(bool /*device*/) { graphics_.discard_textures(); }

}  // namespace entracte::detail
