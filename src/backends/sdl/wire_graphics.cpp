#include "sdl/canvas_picture.hpp"
#include "sdl/wiring.hpp"

namespace entracte::detail {

void wire_graphics(const Wiring& wiring) {
  if (!wiring.renderer) return;
  auto& picture = wiring.app.own<CanvasPicture>(
      *wiring.renderer,
      GraphicsOptions{.logical = {wiring.options.width, wiring.options.height},
                      .pixel_exact = wiring.options.pixel_exact,
                      .background = wiring.options.background,
                      .pictures = !wiring.launch.headless || wiring.launch.pictures});
  picture.serve(wiring.app.stack());
  picture.serve_overlay(wiring.app.overlay());
  wiring.app.set_picture(picture);
}

}  // namespace entracte::detail
