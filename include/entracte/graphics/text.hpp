#pragma once

#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/color.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace entracte {

namespace detail {
struct FontData;
}

class Image;

/// How the letters of a pixel font lie in a picture.
struct PixelSheet {
  /// In UTF-8, one to each cell, from left to right and then down.
  ENTRACTE_AWAIT_SAFE std::string characters{};
  int cell_width = 8;
  int cell_height = 8;
  int baseline = 7;  ///< How many of a cell's rows stand on it.
  /// Each letter is as wide as its ink, and then one pixel more. False gives each its whole cell.
  bool proportional = true;
  int em = 0;  ///< The dots in a `TextStyle::size`. By default the cell's height.
};

/// A typeface. Characters that it lacks come from the built-in font, and then from the system's.
/// Any thread can load one, and copies are cheap.
class Font {
 public:
  /// The built-in font.
  Font() = default;

  /// Reads a TrueType or OpenType file; paths are UTF-8. Without `bold_path`, bold text is made by
  /// thickening. On failure the font draws as the built-in one and has an `error()`, which is also
  /// printed once if the font is used.
  static Font load(std::string_view path, std::string_view bold_path = {});
  /// The same from the files' bytes.
  static Font decode(std::string_view bytes, std::string_view bold_bytes = {});

  /// Makes a pixel font from a sheet of letters, in which a pixel is ink if it is at least half
  /// opaque.
  static Font from_pixels(const Image& picture, const PixelSheet& sheet);

  /// A copy for a font that was drawn on a grid of that many dots to the em. It stays crisp at any
  /// size: each dot is drawn as a square of whole display pixels, and is never thickened.
  [[nodiscard]] Font pixelated(int dots_per_em) const;
  /// 0 unless it is a pixel font.
  int dots_per_em() const;

  /// False if loading failed.
  explicit operator bool() const { return error().empty(); }
  std::string_view error() const;

  friend bool operator==(const Font&, const Font&) = default;

 private:
  friend struct detail::FontData;
  std::shared_ptr<const detail::FontData> data_;
};

/// `start` is left for left-to-right text and right for right-to-left text; `end` is the opposite.
enum class Align : std::uint8_t { left, center, right, start, end };
/// `baseline` is that of the first line.
enum class VAlign : std::uint8_t { top, middle, bottom, baseline };

/// How text is laid out and drawn.
struct TextStyle {
  float size = 20;  ///< The font's em, in logical units.
  Color color = colors::white;
  Align align = Align::left;
  VAlign valign = VAlign::top;
  bool bold = false;
  float max_width = 0;        ///< Longer lines wrap. Zero means no limit.
  int max_lines = 0;          ///< Longer text ends in an ellipsis. Zero means no limit.
  float line_height = 1.25f;  ///< As a multiple of `size`.
  float letter_spacing = 0;   ///< As a multiple of `size`. Right-to-left text is never spaced.
  ENTRACTE_AWAIT_SAFE Font font{};
};

}  // namespace entracte
