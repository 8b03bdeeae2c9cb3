#include "graphics/output.hpp"

#include <utility>

namespace entracte::detail {
namespace {

Color without_alpha(Color color) { return {color.r, color.g, color.b}; }

void make_opaque(std::span<Color> pixels) {
  for (Color *pixel = pixels.data(), *end = pixel + pixels.size(); pixel != end; ++pixel) {
    pixel->a = 255;
  }
}

}  // namespace

Output::Output(Renderer& renderer, Batch& batch, GraphicsOptions options)
    : renderer_(renderer),
      batch_(batch),
      options_(std::move(options)),
      features_(renderer.features()),
      window_(options_.window_size()),
      view_(Viewport::fit(options_.logical, window_, options_.pixel_exact)),
      shared_(features_.shared) {}

Viewport Output::viewport() const {
  if (in_frame_ || passes_ > 0) return view_;
  return Viewport::fit(options_.logical, options_.window_size(), options_.pixel_exact);
}

Edges Output::whole_area() const {
  const PixelSize size = view_.area.empty() ? view_.logical : view_.area.size();
  return {0, 0, static_cast<float>(size.w), static_cast<float>(size.h)};
}

void Output::measure() {
  const PixelSize size = options_.window_size();
  if (size == window_) return;
  window_ = size;
  view_ = Viewport::fit(options_.logical, size, options_.pixel_exact);
}

void Output::open() {
  if (!std::exchange(open_, true)) renderer_.begin();
}

void Output::close() {
  if (std::exchange(open_, false)) renderer_.end();
}

void Output::set_target() {
  batch_.flush();
  open();
  Viewport view = view_;
  if (aim_.layer) view.area = {0, 0, aim_.size.w, aim_.size.h};
  renderer_.set_target({.layer = aim_.layer,
                        .size = aim_.layer ? aim_.size : window_,
                        .view = view,
                        .shared = shared_,
                        .seen = aim_.visible || !in_frame_});
}

void Output::begin_frame(bool rasterize) {
  measure();
  in_frame_ = true;
  aim_ = {.visible = rasterize && !view_.area.empty()};
  if (!aim_.visible && !shared_) return;
  set_target();
  if (aim_.visible && !options_.keeps_window) renderer_.clear(without_alpha(options_.background));
}

void Output::end_frame() {
  if (aim_.visible) {
    batch_.flush();
    if (!options_.keeps_window && view_.area.size() != window_) draw_bars();
    set_target();  // Wherever the game has left it.
  }
  close();
  in_frame_ = aim_.visible = false;
}

void Output::draw_bars() {
  const PixelRect all{0, 0, window_.w, window_.h};
  renderer_.set_target({.size = window_, .view = {window_, all}, .shared = shared_});
  const Edges window = Edges::of(all);
  const Edges picture = Edges::of(view_.area);
  batch_.use({.blend = BlendMode::replace});
  batch_.set_clip(window);
  for (const Edges& bar : {Edges{0, 0, window.right, picture.top},
                           Edges{0, picture.bottom, window.right, window.bottom},
                           Edges{0, picture.top, picture.left, picture.bottom},
                           Edges{picture.right, picture.top, window.right, picture.bottom}}) {
    batch_.add_quad(bar, {}, colors::black);
  }
  batch_.flush();
}

Output::Aim Output::enter(Texture* layer, PixelSize size, bool clear_ground) {
  if (!in_frame_ && passes_ == 0) measure();
  ++passes_;
  const Aim outer = std::exchange(aim_, {layer, size, true, clear_ground});
  set_target();
  clear();
  return outer;
}

void Output::clear() {
  batch_.flush();
  renderer_.clear(aim_.clear_ground ? colors::transparent : without_alpha(options_.background));
}

void Output::leave(const Aim& outer) {
  aim_ = outer;
  set_target();
  if (--passes_ == 0 && !in_frame_) close();
}

bool Output::kept_target() {
  batch_.flush();
  return renderer_.kept_target();
}

void Output::read(PixelRect area, std::span<Color> pixels) {
  batch_.flush();
  if (!aim_.layer) {
    area.x += view_.area.x;
    area.y += view_.area.y;
  }
  renderer_.read(area, pixels);
  if (!aim_.clear_ground) make_opaque(pixels);
}

void Output::read_layer(Texture& layer, PixelSize size, std::span<Color> pixels) {
  const Aim outer = std::exchange(aim_, {&layer, size, true, false});
  set_target();
  read({0, 0, size.w, size.h}, pixels);
  aim_ = outer;
  set_target();
}

bool Output::copy_window(Texture& layer) {
  set_target();  // Wherever the game has left it.
  return renderer_.copy_window(layer);
}

bool Output::read_window(PixelSize size, std::span<Color> pixels) {
  set_target();
  const bool done = renderer_.read({0, 0, size.w, size.h}, pixels);
  close();
  make_opaque(pixels);
  return done;
}

void Output::share() {
  if (std::exchange(shared_, true)) return;
  const bool drawing = in_frame_ || passes_ > 0;
  if (!drawing) measure();
  set_target();
  if (!drawing) close();
}

}  // namespace entracte::detail
