#pragma once

#include <entracte/graphics/color.hpp>
#include <entracte/graphics/rect.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace entracte {

namespace detail {
struct ImageData;
}

/// A picture in memory. It needs no window, so any thread can load or make one; the `Canvas` keeps
/// a texture for it for as long as it lives. Copies are cheap, and share pixels until one changes.
class Image {
 public:
  /// The longest side that an image can have.
  static constexpr int max_side = 16384;

  /// An empty image, which draws nothing.
  Image() = default;
  Image(int width, int height, Color fill = colors::transparent);

  /// Reads a PNG or JPEG file; the path is UTF-8. On failure the image is empty and has an
  /// `error()`, which is also printed once if the image is drawn.
  static Image load(std::string_view path);
  /// The same from a file's bytes.
  static Image decode(std::string_view bytes);

  /// Writes a PNG file. Returns what went wrong, or an empty string.
  [[nodiscard]] std::string save_png(std::string_view path) const;

  /// The bytes of that file. Empty if there is no picture.
  std::string to_png() const;

  /// False if there is no picture.
  explicit operator bool() const { return width() > 0; }
  /// Why there is no picture, or an empty string.
  std::string_view error() const;

  int width() const;
  int height() const;
  Vec2 size() const { return {static_cast<float>(width()), static_cast<float>(height())}; }

  /// The rows, from the top down.
  std::span<const Color> pixels() const;
  /// The rows, to be changed. Call it anew for each change: it is what renews the texture.
  std::span<Color> edit();
  /// Transparent outside the image.
  Color pixel(int x, int y) const;

  /// True for the same size and pixels.
  friend bool operator==(const Image& a, const Image& b);

 private:
  friend struct detail::ImageData;
  std::shared_ptr<detail::ImageData> data_;
};

/// How an image is drawn.
struct ImageStyle {
  Rect source{};               ///< The part to draw, in the image's pixels. Empty means all.
  Color tint = colors::white;  ///< Multiplies each pixel, alpha included.
  bool smooth = true;          ///< False keeps pixels square, as does pixel-exact scaling.
  bool flip_x = false;
  bool flip_y = false;
};

}  // namespace entracte
