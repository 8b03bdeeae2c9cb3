#pragma once

#include <cstdint>

// The rules use whole numbers only, so a game plays out the same with every compiler.
namespace limelight {

/// Lengths are in 256ths of a pixel.
constexpr int px(int pixels) { return pixels * 256; }

/// The length of a direction, and the peak of `sine`.
inline constexpr int unit = 1024;

struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(Point, Point) = default;
};

constexpr int magnitude(int value) { return value < 0 ? -value : value; }

/// Close to a sine, for an angle of zero or more in 1024ths of a turn.
constexpr int sine(int angle) {
  const int arch = angle % 512 * (512 - angle % 512) / 64;
  const int value = arch * (3 * unit + arch) / (4 * unit);
  return angle % 1024 < 512 ? value : -value;
}
constexpr int cosine(int angle) { return sine(angle + 256); }

constexpr int length(Point p) {
  const std::int64_t square = std::int64_t{p.x} * p.x + std::int64_t{p.y} * p.y;
  std::int64_t root = 0;
  for (std::int64_t bit = 1 << 24; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return static_cast<int>(root);
}

/// `p` at length `unit`; straight down if it has none.
constexpr Point direction_of(Point p) {
  const int size = length(p);
  return size == 0 ? Point{0, unit} : Point{p.x * unit / size, p.y * unit / size};
}

}  // namespace limelight
