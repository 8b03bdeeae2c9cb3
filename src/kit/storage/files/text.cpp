#include "storage/files/text.hpp"

#include <unicode/utf16.h>

#include <algorithm>

#include <entracte/input/utf8.hpp>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

// From UTF-16 or UTF-32, whose units have `width` bytes. False if it had to stop before the end.
bool convert_units(std::string_view bytes, std::size_t width, std::string& text) {
  const bool big_endian = bytes.front() != '\xFF';
  const auto take_unit = [&] {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
    }
    bytes.remove_prefix(width);
    return unit;
  };
  while (bytes.size() >= width) {
    char32_t code = take_unit();
    if (width == 2 && U16_IS_LEAD(code) && bytes.size() >= width) {
      const char32_t trail = take_unit();
      if (U16_IS_TRAIL(trail)) code = U16_GET_SUPPLEMENTARY(code, trail);
    }
    const std::string character = encode_symbol(code);
    if (character.empty()) return false;
    text += character;
  }
  return bytes.empty();
}

// False if it had to stop before the end.
bool convert_to_utf8(std::string_view bytes, std::string& text) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    return convert_units(bytes, 4, text);
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return convert_units(bytes, 2, text);
  }
  text = bytes.substr(0, valid_utf8_size(bytes));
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
