#include "storage/files/text.hpp"

#include <algorithm>
#include <iterator>

#include <utf8.h>

namespace entracte::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

template <class Unit>
std::basic_string<Unit> code_units(std::string_view bytes, bool big_endian) {
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  for (std::size_t at = 0; at < units.size() * sizeof(Unit); ++at) {
    const std::size_t place = big_endian ? sizeof(Unit) - 1 - at % sizeof(Unit) : at % sizeof(Unit);
    units[at / sizeof(Unit)] |=
        static_cast<Unit>(Unit{static_cast<unsigned char>(bytes[at])} << 8 * place);
  }
  return units;
}

// False if it had to stop before the end.
bool convert_to_utf8(std::string_view bytes, std::string& text) {
  try {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
      const auto units = code_units<char32_t>(bytes, bytes.front() == '\0');
      utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
      return bytes.size() % 4 == 0;
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
      const auto units = code_units<char16_t>(bytes, bytes.front() == '\xFE');
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
      return bytes.size() % 2 == 0;
    }
  } catch (const utf8::exception&) {
    return false;
  }
  text.assign(bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end()));
  return text.size() == bytes.size();
}

char fold(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

DecodedText decode_text(std::string_view bytes) {
  std::string converted;
  const bool whole = convert_to_utf8(bytes, converted);
  std::string_view rest = converted;
  DecodedText result{.marked = rest.starts_with(utf8_mark)};
  while (rest.starts_with(utf8_mark)) rest.remove_prefix(utf8_mark.size());
  if (rest.ends_with('\x1A')) rest.remove_suffix(1);  // The end-of-file mark of DOS tools.

  result.text.reserve(rest.size());
  for (std::size_t at = rest.find('\r'); at != rest.npos; at = rest.find('\r')) {
    result.text.append(rest.substr(0, at)) += '\n';
    rest.remove_prefix(at + 1);
    if (rest.starts_with("\r\n")) rest.remove_prefix(1);  // CRLF that was converted twice.
    if (rest.starts_with('\n')) {
      rest.remove_prefix(1);
      result.crlf = true;
    }
  }
  result.text += rest;

  // No text file has a zero byte, but UTF-16 without its mark does and may pass for UTF-8.
  const std::string_view good = std::string_view(result.text).substr(0, result.text.find('\0'));
  if (whole && good.size() == result.text.size()) return result;
  return {.bad_line = 1 + static_cast<int>(std::ranges::count(good, '\n'))};
}

std::string encode_text(const DecodedText& text) {
  std::string bytes(text.marked ? utf8_mark : "");
  if (!text.crlf) return bytes += text.text;
  for (const char c : text.text) {
    if (c == '\n') bytes += '\r';
    bytes += c;
  }
  return bytes;
}

std::string fold_case(std::string_view text) {
  std::string folded(text);
  std::transform(folded.begin(), folded.end(), folded.begin(), fold);
  return folded;
}

bool same_folded(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return fold(x) == fold(y); });
}

std::string_view trim_blanks(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : {" "sv, "\t"sv, "\xC2\xA0"sv}) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

}  // namespace entracte::detail
