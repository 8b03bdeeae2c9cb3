#include "ui/translation/isolation.hpp"

#include <utf8proc.h>

#include "app/characters.hpp"

namespace entracte::detail {

std::string isolated(std::string_view value, bool in_right_to_left) {
  constexpr std::string_view opening = "\xE2\x81\xA8";
  constexpr std::string_view closing = "\xE2\x81\xA9";
  std::string inner;
  bool needs_marks = false;
  int depth = 0;
  for (std::size_t at = 0; at < value.size();) {
    const std::size_t start = at;
    const char32_t code = take_code_point(value, at).value_or(replacement_mark);
    // A value must neither end the isolation early nor take its end for its own.
    if (code == 0x2069 && depth == 0) continue;
    depth += code == 0x2069 ? -1 : code >= 0x2066 && code <= 0x2068 ? 1 : 0;
    inner += value.substr(start, at - start);

    const int kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(code))->bidi_class;
    const bool turns = kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL ||
                       kind == UTF8PROC_BIDI_CLASS_AN || (code >= 0x2028 && is_control(code));
    needs_marks = needs_marks || turns || (in_right_to_left && (code < '0' || code > '9'));
  }
  if (!needs_marks) return inner;
  for (; depth >= 0; --depth) inner += closing;
  return std::string(opening) + inner;
}

}  // namespace entracte::detail
