#include <entracte/graphics/canvas.hpp>

#include "graphics/graphics.hpp"

namespace entracte {

Vec2 Canvas::size() const {
  detail::PixelSize size = graphics_.options().logical;
  if (size.w <= 0 || size.h <= 0) size = graphics_.output.viewport().logical;
  return {static_cast<float>(size.w), static_cast<float>(size.h)};
}

float Canvas::pixel_scale() const { return graphics_.output.viewport().scale().y; }
bool Canvas::visible() const { return graphics_.output.visible(); }
DrawStats Canvas::stats() const { return graphics_.last_stats(); }

Canvas::Saved::Saved(detail::Graphics& graphics)
    : graphics_(graphics), depth_(graphics.saved.size()) {
  graphics.saved.push_back(graphics.state);
}

Canvas::Saved::~Saved() {
  if (depth_ >= graphics_.saved.size()) return;  // It was kept beyond its frame.
  graphics_.state = graphics_.saved[depth_];
  graphics_.saved.resize(depth_);
}

Canvas::Saved Canvas::save() { return Saved(graphics_); }

Canvas::Batched::Batched(detail::Graphics& graphics) : graphics_(graphics) {
  ++graphics.open_batches;
}

Canvas::Batched::~Batched() {
  --graphics_.open_batches;
  graphics_.keep_order();
}

Canvas::Batched Canvas::batch() { return Batched(graphics_); }

void Canvas::translate(Vec2 by) {
  detail::Affine& to_pixels = graphics_.state.to_pixels;
  to_pixels.origin = to_pixels(by);
}

void Canvas::scale(float x, float y) {
  detail::Affine& to_pixels = graphics_.state.to_pixels;
  to_pixels = to_pixels * detail::Affine{{x, 0}, {0, y}, {}};
}

void Canvas::rotate(float radians) {
  const float c = std::cos(radians);
  const float s = std::sin(radians);
  detail::Affine& to_pixels = graphics_.state.to_pixels;
  to_pixels = to_pixels * detail::Affine{{c, s}, {-s, c}, {}};
}

void Canvas::clip(Rect rect) {
  detail::DrawState& state = graphics_.state;
  const detail::Edges box =
      state.to_pixels.bounds(detail::Edges::of(rect)).snapped().within(state.clip);
  state.clip = rect.empty() || box.empty() ? detail::Edges{} : box;
  if (state.clip.empty()) return;

  const auto corners = detail::Edges::of(rect).corners();
  const float turn = detail::cross(state.to_pixels.x, state.to_pixels.y) < 0 ? -1 : 1;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 along = detail::unit(state.to_pixels.turn(corners[(i + 1) % 4] - corners[i]));
    if (std::abs(along.x * along.y) < 1e-6f) continue;  // The box has this side already.
    const Vec2 inward = Vec2{-along.y, along.x} * turn;
    state.slants.push_back({inward, detail::dot(inward, state.to_pixels(corners[i]))});
  }
}

void Canvas::fade(float opacity) { graphics_.state.opacity *= detail::saturate(opacity); }
void Canvas::set_blend(Blend blend) { graphics_.state.blend = blend; }

}  // namespace entracte
