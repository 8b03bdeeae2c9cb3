#pragma once

#include <entracte/input/vec2.hpp>

#include <algorithm>

namespace entracte::backend {

struct PixelSize {
  int w = 0;
  int h = 0;

  friend bool operator==(PixelSize, PixelSize) = default;
};

struct PixelRect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  bool empty() const { return w <= 0 || h <= 0; }
  PixelSize size() const { return {w, h}; }
  friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// Where the logical picture lies in the window's pixels. Drawing and pointer events both go
/// through this, so a click hits what is drawn there.
struct Viewport {
  PixelSize logical;
  PixelRect area;
  bool pixel_exact = false;

  /// The largest centred area with the logical proportions. `pixel_exact` allows whole multiples
  /// only, unless the window is too small for even one. An empty `logical` follows the window.
  static Viewport fit(PixelSize logical, PixelSize output, bool pixel_exact) {
    if (logical.w <= 0 || logical.h <= 0) logical = output;
    if (output.w <= 0 || output.h <= 0) return {logical, {}, pixel_exact};
    const int whole = (std::min)(output.w / logical.w, output.h / logical.h);
    const auto scaled = [](long long length, int times, int over) {
      return static_cast<int>(length * times / over);
    };
    PixelSize size = {(std::min)(output.w, scaled(output.h, logical.w, logical.h)),
                      (std::min)(output.h, scaled(output.w, logical.h, logical.w))};
    if (pixel_exact && whole > 0) size = {logical.w * whole, logical.h * whole};
    return {
        logical, {(output.w - size.w) / 2, (output.h - size.h) / 2, size.w, size.h}, pixel_exact};
  }

  /// Pixels per logical unit on each axis; 1 while there is no area.
  Vec2 scale() const {
    if (area.empty()) return {1, 1};
    return {static_cast<float>(area.w) / static_cast<float>(logical.w),
            static_cast<float>(area.h) / static_cast<float>(logical.h)};
  }
  Vec2 to_logical(Vec2 pixel) const {
    return {(pixel.x - static_cast<float>(area.x)) / scale().x,
            (pixel.y - static_cast<float>(area.y)) / scale().y};
  }
  Vec2 to_pixels(Vec2 point) const {
    return {point.x * scale().x + static_cast<float>(area.x),
            point.y * scale().y + static_cast<float>(area.y)};
  }
};

}  // namespace entracte::backend
