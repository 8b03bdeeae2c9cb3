#include "storage/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace entracte::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t replacement_mark = 0xFFFD;

char32_t byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

bool is_character(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

void append_utf8(std::string& text, char32_t code) {
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead[tail] | (code >> (6 * tail)));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

// The length of the UTF-8 sequence that starts `bytes`, or 0 if it is not one.
std::size_t sequence_length(std::string_view bytes) {
  const char32_t lead = byte_at(bytes, 0);
  if (lead < 0x80) return 1;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte_at(bytes, i) & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte_at(bytes, i) & 0x3F);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  return code >= least[length] && is_character(code) ? length : 0;
}

std::string from_utf8(std::string_view bytes, char32_t (*stray)(char32_t byte)) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::size_t length = sequence_length(bytes);
    if (length == 0) append_utf8(text, stray(byte_at(bytes, 0)));
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

char32_t from_windows_1252(char32_t byte) {
  constexpr std::u16string_view differences =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(differences.size() == 32);
  return byte < 0xA0 ? differences[byte - 0x80] : byte;
}

struct WideEncoding {
  std::string_view mark;
  bool big_endian;

  std::size_t width() const { return mark.size(); }

  char32_t unit(std::string_view bytes, std::size_t at) const {
    char32_t value = 0;
    for (std::size_t i = 0; i < width(); ++i) {
      value = value << 8 | byte_at(bytes, at + (big_endian ? i : width() - 1 - i));
    }
    return value;
  }

  // Without a mark, the sign is a first character that is ASCII, padded with zeros.
  bool fits(std::string_view bytes) const {
    if (bytes.starts_with(mark)) return true;
    return bytes.size() >= width() && bytes.size() % width() == 0 && unit(bytes, 0) != 0 &&
           unit(bytes, 0) < 0x80;
  }

  std::string decode(std::string_view bytes) const {
    std::string text;
    for (std::size_t at = 0; at + width() <= bytes.size(); at += width()) {
      char32_t code = unit(bytes, at);
      if (code >> 10 == 0xD800 >> 10 && at + 2 * width() <= bytes.size()) {
        if (const char32_t low = unit(bytes, at + width()); low >> 10 == 0xDC00 >> 10) {
          code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
          at += width();
        }
      }
      append_utf8(text, is_character(code) ? code : replacement_mark);
    }
    return text;
  }
};

std::string to_utf8(std::string_view bytes) {
  constexpr std::array<WideEncoding, 4> encodings{{{"\xFF\xFE\0\0"sv, false},
                                                   {"\0\0\xFE\xFF"sv, true},
                                                   {"\xFF\xFE", false},
                                                   {"\xFE\xFF", true}}};
  for (const WideEncoding& encoding : encodings) {
    if (encoding.fits(bytes)) return encoding.decode(bytes);
  }
  return from_utf8(bytes, from_windows_1252);
}

char fold(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

DecodedText decode_text(std::string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string_view rest = utf8;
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
  return result;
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

std::string mend_utf8(std::string_view text) {
  return from_utf8(text, [](char32_t) { return replacement_mark; });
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
