#pragma once

#include <string>
#include <string_view>

namespace entracte::detail {

/// What to say about a file with a `bad_line`.
inline constexpr const char* not_utf8_message = "this is not UTF-8 text; save the file as UTF-8";

/// A text file's content, and what is needed to write it back as its editor likes it.
struct DecodedText {
  std::string text{};   ///< Valid UTF-8 with "\n" line ends and no byte-order mark.
  bool marked = false;  ///< It began with a byte-order mark.
  bool crlf = false;
  int bad_line = 0;  ///< The first that is not text, if there is one. `text` is then empty.
};

/// Reads UTF-8, or the UTF-16 or UTF-32 that a byte-order mark names, with any line ends.
DecodedText decode_text(std::string_view bytes);

/// The bytes to write: always UTF-8, with the mark and the line ends that the file had.
std::string encode_text(const DecodedText& text);

/// These two know only ASCII's letters, so the locale plays no part.
std::string fold_case(std::string_view text);
bool same_folded(std::string_view a, std::string_view b);

/// `text` without spaces, tabs and no-break spaces at its ends.
std::string_view trim_blanks(std::string_view text);

}  // namespace entracte::detail
