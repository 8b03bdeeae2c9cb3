#include "graphics/transitions/offscreen.hpp"

#include "graphics/graphics.hpp"

namespace entracte::detail {
namespace {

/// Drawing on a clear ground leaves each colour multiplied by its alpha. Added light leaves more
/// colour than alpha, and would be lost if it did not become a little opaque.
void undo_premultiplying(std::span<Color> pixels) {
  Color before = colors::transparent;
  Color after = before;
  for (Color *pixel = pixels.data(), *end = pixel + pixels.size(); pixel != end; ++pixel) {
    if (pixel->a == 255) continue;
    if (pixel->a != before.a || pixel->r != before.r || pixel->g != before.g ||
        pixel->b != before.b) {
      before = *pixel;
      const std::uint8_t a = (std::max)({before.r, before.g, before.b, before.a});
      const auto undo = [a](int level) {
        return static_cast<std::uint8_t>(a == 0 ? 0 : (level * 255 + a / 2) / a);
      };
      after = {undo(before.r), undo(before.g), undo(before.b), a};
    }
    *pixel = after;
  }
}

}  // namespace

Image read_picture(Graphics& g, PixelRect area, Image& copy) {
  if (copy.width() != area.w || copy.height() != area.h) copy = Image(area.w, area.h);
  if (!copy) return {};
  const auto pixels = copy.edit();
  g.output.read(area, pixels);
  if (g.output.in_layer()) undo_premultiplying(pixels);
  ImageData::of(copy)->opaque = !g.output.in_layer();
  ImageData::of(copy)->captured = true;
  return copy;
}

Image Offscreen::live(Graphics& g, Ground ground, Drawing draw) {
  const bool blends_wrongly = ground == Ground::clear && g.blitter();
  return whole(g, ground, draw, blends_wrongly ? &copy_ : nullptr);
}

Image Offscreen::snapshot(Graphics& g, Ground ground, Drawing draw) {
  Image copy;
  return whole(g, ground, draw, &copy);
}

Image Offscreen::part(Graphics& g, PixelSize size, Drawing draw) {
  if (size.w <= 0 || size.h <= 0) return {};
  const Image picture = in_layer(g, size, Ground::opaque, draw, nullptr);
  return picture ? picture : in_window(g, size, draw, &copy_);
}

Image Offscreen::whole(Graphics& g, Ground ground, Drawing draw, Image* copy) {
  const PixelRect area = g.output.viewport().area;
  if (area.empty()) return {};
  if (ground == Ground::clear) return in_layer(g, area.size(), ground, draw, copy);
  if (!g.pictures_in_window()) {
    if (Image picture = in_layer(g, area.size(), ground, draw, copy)) return picture;
  }
  return in_window(g, area.size(), draw, copy);
}

Image Offscreen::in_layer(Graphics& g, PixelSize size, Ground ground, Drawing draw, Image* copy) {
  if (g.avoid_targets) return {};
  if (Texture* texture = layer(g, size, ground)) {
    const Graphics::Pass pass(g, texture, size, ground == Ground::clear);
    draw();
    if (g.output.kept_target()) {
      return copy ? read_picture(g, {0, 0, size.w, size.h}, *copy) : target_;
    }
  }
  // Most likely the game drew into a texture of its own, and then went "back" to the window.
  g.avoid_targets = true;
  return {};
}

Image Offscreen::in_window(Graphics& g, PixelSize size, Drawing draw, Image* copy) {
  const Graphics::Pass pass(g, nullptr, {}, false);
  draw();
  if (!copy && g.output.features().pictures_in_window) {
    Texture* texture = layer(g, size, Ground::opaque);
    if (texture && g.output.copy_window(*texture)) return target_;
  }
  return read_picture(g, {0, 0, size.w, size.h}, copy ? *copy : copy_);
}

Texture* Offscreen::layer(Graphics& g, PixelSize size, Ground ground) {
  const bool opaque = ground == Ground::opaque;
  const auto& old = ImageData::of(target_);
  if (!old || old->size != size || old->opaque != opaque) {
    auto data = std::make_shared<ImageData>();
    data->size = size;
    data->opaque = opaque;
    target_ = ImageData::wrap(std::move(data));
  }
  return g.textures.target(target_);
}

}  // namespace entracte::detail
