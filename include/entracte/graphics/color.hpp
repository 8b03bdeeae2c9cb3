#pragma once

#include <cstdint>

namespace entracte {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// This colour with its alpha multiplied by `opacity`, 0 to 1.
  constexpr Color faded(float opacity) const;

  friend constexpr bool operator==(Color, Color) = default;
};

/// The opaque colour `0xRRGGBB`.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

/// `from` when `amount` is 0 or less, `to` when it is 1 or more, and a blend in between.
constexpr Color mix(Color from, Color to, float amount) {
  const float t = amount > 0 ? (amount < 1 ? amount : 1) : 0;
  const auto channel = [t](int a, int b) {
    const auto twice =
        static_cast<int>(2 * (static_cast<float>(a) + static_cast<float>(b - a) * t));
    return static_cast<std::uint8_t>((twice + 1) / 2);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

constexpr Color Color::faded(float opacity) const { return mix({r, g, b, 0}, *this, opacity); }

/// An opaque colour from a hue in turns (0 and 1 are red), and a saturation and value from 0 to 1.
Color hsv(float hue, float saturation, float value);

namespace colors {
inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};
inline constexpr Color transparent{0, 0, 0, 0};
}  // namespace colors

/// What a shape is drawn with: a `Color`, or a gradient across the shape's bounding box.
struct Paint {
  enum class Kind : std::uint8_t { solid, vertical, horizontal, radial };

  constexpr Paint(Color color) : from(color), to(color) {}
  constexpr Paint(std::uint8_t r, std::uint8_t g, std::uint8_t b, std::uint8_t a = 255)
      : Paint(Color{r, g, b, a}) {}
  constexpr Paint(Kind gradient, Color first, Color last) : kind(gradient), from(first), to(last) {}

  Kind kind = Kind::solid;
  Color from;
  Color to;
};

constexpr Paint vertical_gradient(Color top, Color bottom) {
  return {Paint::Kind::vertical, top, bottom};
}
constexpr Paint horizontal_gradient(Color left, Color right) {
  return {Paint::Kind::horizontal, left, right};
}
/// Reaches `edge` on the ellipse that fits the shape's bounding box.
constexpr Paint radial_gradient(Color center, Color edge) {
  return {Paint::Kind::radial, center, edge};
}

}  // namespace entracte
