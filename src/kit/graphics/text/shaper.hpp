#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "graphics/text/layout.hpp"

namespace entracte::detail {

/// One code point of a paragraph.
struct Character {
  char32_t code;
  std::size_t offset;  ///< In the text, in bytes.
  Face* face = nullptr;
  /// False for an accent or the like, which the reader sees as part of the character before.
  bool starts_grapheme = true;
  /// For an inline picture, whose `code` is then Unicode's stand-in for an object.
  char32_t picture = 0;
  float picture_width = 0;
  // Set by `find_directions_and_scripts`.
  std::uint8_t level = 0;  ///< Odd where the text runs from right to left.
  std::uint32_t script = 0;
  // Set by `shape_line`. Characters that share a glyph count its advance once, for the first.
  float left = 0;
  float advance = 0;
  bool starts_cluster = false;

  bool right_to_left() const { return level % 2 == 1; }
  /// A space that is dropped at the end of a wrapped line.
  bool blank() const { return code == ' ' || code == 0x3000 || (code >= 0x2000 && code <= 0x200B); }
};

using Characters = std::span<Character>;

/// Returns the level of the paragraph as a whole, which its first letter decides.
std::uint8_t find_directions_and_scripts(Characters paragraph);

/// Replaces `glyphs` with those of a line, from left to right, and returns their width in ems.
float shape_line(Characters line, float spacing, const std::string& language,
                 std::vector<PlacedGlyph>& glyphs);

}  // namespace entracte::detail
