#include <entracte/graphics/color.hpp>

#include <algorithm>
#include <cmath>

namespace entracte {

Color hsv(float hue, float saturation, float value) {
  const auto channel = [&](float offset) {
    const float turn = hue + offset - std::floor(hue + offset);
    const float pure = std::clamp(std::abs(turn * 6 - 3) - 1, 0.0f, 1.0f);
    const float level = value * (1 - std::clamp(saturation, 0.0f, 1.0f) * (1 - pure));
    return mix(colors::black, colors::white, level).r;
  };
  return {channel(0), channel(2.0f / 3), channel(1.0f / 3)};
}

}  // namespace entracte
