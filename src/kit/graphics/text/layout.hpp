#pragma once

#include <entracte/input/vec2.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/geometry.hpp"
#include "graphics/text/inline_pictures.hpp"
#include "graphics/text/typefaces.hpp"

namespace entracte::detail {

/// Text beyond this many bytes is left out, and an ellipsis marks the cut.
inline constexpr std::size_t max_text_bytes = 65'536;

struct PlacedGlyph {
  Face* face;
  std::uint16_t index;
  Vec2 position;  ///< From the left end of its line's baseline.
};

/// A line's glyphs as they were last drawn upright, from the whole pixel where the line starts.
struct LineSprites {
  /// What they depend on.
  struct Setting {
    std::uint64_t atlas_edition = 0;
    int quarters = 0;  ///< The size of the glyphs.
    Vec2 em;           ///< In pixels.
    float start = 0;   ///< Within the first pixel.

    friend bool operator==(const Setting&, const Setting&) = default;
  };

  Setting setting;
  std::vector<Sprite> sprites;
  Edges bounds;
};

/// Shaped and wrapped text. All lengths are in ems.
struct TextLayout {
  struct Line {
    std::size_t begin;  ///< Its glyphs.
    std::size_t end;
    float width;
    bool right_to_left;
    mutable LineSprites drawn{};
  };
  struct Caret {
    std::size_t offset;
    float x;
  };

  struct PlacedPicture {
    char32_t character;
    std::size_t line;
    float left;
  };

  std::vector<PlacedGlyph> glyphs;
  std::vector<PlacedPicture> pictures;
  std::vector<Line> lines;
  std::vector<Caret> carets;  ///< Of the first line, by offset.
  float width = 0;
  float middle = 0;  ///< From the middle of a line down to its baseline.
};

struct LayoutOptions {
  bool bold = false;
  float max_width = 0;
  int max_lines = 0;
  float spacing = 0;

  friend bool operator==(const LayoutOptions&, const LayoutOptions&) = default;
};

TextLayout lay_out(Typefaces& faces, const InlinePictures& pictures, std::string_view text,
                   const Font& font, const LayoutOptions& options, const std::string& language);

}  // namespace entracte::detail
