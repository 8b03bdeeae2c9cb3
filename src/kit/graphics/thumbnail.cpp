#include <entracte/graphics/thumbnail.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include <entracte/core/extension.hpp>

#include "graphics/graphics.hpp"
#include "graphics/transitions/offscreen.hpp"

namespace entracte {
namespace {

// Each pixel is the mean of those that it covers.
Image shrunk(const Image& whole, int width, int height) {
  Image small(width, height);
  const std::span<const Color> from = whole.pixels();
  auto to = small.edit().begin();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      std::array<int, 3> sum{};
      int count = 0;
      for (int row = y * whole.height() / height; row < (y + 1) * whole.height() / height; ++row) {
        for (int i = x * whole.width() / width; i < (x + 1) * whole.width() / width; ++i, ++count) {
          const Color pixel = from[static_cast<std::size_t>(row) * whole.width() + i];
          sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b};
        }
      }
      const auto mean = [count](int total) { return static_cast<std::uint8_t>(total / count); };
      *to++ = {mean(sum[0]), mean(sum[1]), mean(sum[2])};
    }
  }
  return small;
}

}  // namespace

Image thumbnail(State& state, int width) {
  using detail::inspect;
  Canvas* const canvas = state.try_use<Canvas>();
  if (!canvas) return {};
  detail::Graphics& graphics = detail::Graphics::of(*canvas);
  if (!graphics.options().pictures || !graphics.output.features().layers) return {};

  const auto draw = [&state] {
    State* next = &state;
    while (inspect(*next).layer.draw_below && inspect(*next).below) next = inspect(*next).below;
    for (bool passed = false; next && (!passed || detail::is_hud(inspect(*next).layer));
         next = inspect(*next).above) {
      detail::draw_state(*next, 1);
      passed = passed || next == &state;
    }
  };
  Image whole;
  detail::run_without_requests(state.stack(), [&] {
    whole = detail::Offscreen().snapshot(graphics, detail::Offscreen::Ground::opaque, draw);
  });
  if (!whole) return {};
  width = std::clamp(width, std::min(16, whole.width()), whole.width());
  return shrunk(whole, width, std::max(1, whole.height() * width / whole.width()));
}

}  // namespace entracte
