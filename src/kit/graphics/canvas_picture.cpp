#include "graphics/canvas_picture.hpp"

#include "graphics/transitions/compositor.hpp"

namespace entracte::detail {

void CanvasPicture::serve(Stack& stack) {
  stack.provide(graphics_.canvas());
  Compositor::attach(stack, graphics_, graphics_.options().keeps_window);
}

void CanvasPicture::serve_overlay(Stack& stack) { Compositor::attach(stack, graphics_, true); }

Screenshot CanvasPicture::capture() {
  const PixelSize size = graphics_.options().window_size();
  if (size.w <= 0 || size.h <= 0) return {};
  Screenshot shot{size.w, size.h, std::vector<Color>(static_cast<std::size_t>(size.w) * size.h)};
  if (graphics_.output.read_window(size, shot.pixels)) return shot;
  return {.error =
              "there is no screenshot, as the renderer cannot read its pixels. Implement "
              "Renderer::read, or take it with a Driver"};
}

Vec2 CanvasPicture::to_logical(Vec2 pixel) const {
  return graphics_.output.viewport().to_logical(pixel);
}

Vec2 CanvasPicture::to_pixels(Vec2 logical) const {
  return graphics_.output.viewport().to_pixels(logical);
}

void BackendServices::add(TypeId type, void* service, bool draws) {
  provide_lazily(stack_, type, [service, graphics = draws ? graphics_ : nullptr] {
    if (graphics) graphics->output.share();
    return service;
  });
}

}  // namespace entracte::detail
