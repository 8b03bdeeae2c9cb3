#include "graphics/transitions/offscreen.hpp"

#include "graphics/graphics.hpp"

namespace entracte::detail {
namespace {

/// Drawing on a clear ground leaves each colour multiplied by its alpha.
void undo_premultiplying(std::span<Color> pixels) {
  Color before = colors::transparent;
  Color after = before;
  for (Color *pixel = pixels.data(), *end = pixel + pixels.size(); pixel != end; ++pixel) {
    const int a = pixel->a;
    if (a == 0 || a == 255) continue;
    if (a != before.a || pixel->r != before.r || pixel->g != before.g || pixel->b != before.b) {
      const auto undo = [a](int level) {
        return static_cast<std::uint8_t>((std::min)(255, (level * 255 + a / 2) / a));
      };
      before = *pixel;
      after = {undo(before.r), undo(before.g), undo(before.b), before.a};
    }
    *pixel = after;
  }
}

Image read_pass(Graphics::Pass& pass, PixelSize size, bool clear, Image& copy) {
  if (copy.width() != size.w || copy.height() != size.h) copy = Image(size.w, size.h);
  if (!copy) return {};
  const auto pixels = copy.edit();
  pass.read(pixels, clear);
  if (clear) undo_premultiplying(pixels);
  ImageData::of(copy)->opaque = !clear;
  return copy;
}

}  // namespace

Image Offscreen::live(Graphics& g, Ground ground, Drawing draw) {
  const bool blends_wrongly = ground == Ground::clear && g.software();
  return render(g, ground, draw, blends_wrongly ? &copy_ : nullptr);
}

Image Offscreen::snapshot(Graphics& g, Ground ground, Drawing draw) {
  Image copy;
  return render(g, ground, draw, &copy);
}

Image Offscreen::render(Graphics& g, Ground ground, Drawing draw, Image* copy) {
  const PixelRect area = g.viewport().area;
  if (area.empty()) return {};
  const bool clear = ground == Ground::clear;

  if (!g.avoid_targets) {
    const auto& old = ImageData::of(target_);
    if (!old || old->size != area.size() || old->opaque == clear) {
      auto data = std::make_shared<ImageData>();
      data->size = area.size();
      data->opaque = !clear;
      target_ = ImageData::wrap(std::move(data));
    }
    if (Texture* texture = g.textures.target(target_)) {
      Graphics::Pass pass(g, texture, clear ? colors::transparent : g.options().background);
      draw();
      if (pass.finish()) return copy ? read_pass(pass, area.size(), clear, *copy) : target_;
    }
    // Most likely the game drew into a texture of its own, and then went "back" to the window.
    g.avoid_targets = true;
  }
  if (clear) return {};
  Graphics::Pass pass(g, nullptr, g.options().background);
  draw();
  pass.finish();
  return read_pass(pass, area.size(), false, copy ? *copy : copy_);
}

}  // namespace entracte::detail
