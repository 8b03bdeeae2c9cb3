#include "app/characters.hpp"

#include <array>
#include <bit>
#include <cstdio>

#include <utf8.h>

namespace entracte::detail {
namespace {

constexpr std::size_t printed_head = 1500;
constexpr std::size_t printed_tail = 500;

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

std::string hex_escape(char32_t code, bool is_byte) {
  std::array<char, 12> escape{};
  std::snprintf(escape.data(), escape.size(), is_byte ? "\\x%02X" : "\\u%04X",
                static_cast<unsigned>(code));
  return escape.data();
}

std::string with_escapes(std::string_view text) {
  std::string line;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const std::optional<char32_t> code = take_code_point(text, at);
    const std::string_view bytes = text.substr(start, at - start);
    if (!code) {
      for (const char byte : bytes) line += hex_escape(static_cast<unsigned char>(byte), true);
    } else if (*code == '\n') {
      line += "\\n";
    } else if (is_control(*code)) {
      line += hex_escape(*code, *code < 0x80);
    } else {
      line += bytes;
    }
  }
  return line;
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view text, std::size_t& at) {
  const int announced = std::countl_one(static_cast<unsigned char>(text[at]));
  const std::size_t length = announced >= 2 && announced <= 4 ? announced : 1;
  const char* const begin = text.data() + at;
  std::size_t found = 1;
  while (found < length && at + found < text.size() && continues_character(begin[found])) ++found;

  const bool valid = utf8::is_valid(begin, begin + found);
  at += valid || found < length ? found : 1;
  if (!valid) return {};
  return utf8::unchecked::peek_next(begin);
}

// utfcpp's own function gives one mark for several bytes. Names of folders and keys that were made
// here are on players' disks, so the count of marks must stay.
std::string mend_utf8(std::string_view text) {
  std::string mended;
  while (true) {
    const auto valid =
        static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    mended += text.substr(0, valid);
    if (valid == text.size()) return mended;
    mended += "\xEF\xBF\xBD";
    text.remove_prefix(valid + 1);
  }
}

std::string_view first_bytes(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  for (int back = 0; back < 3 && bytes > 0 && continues_character(text[bytes]); ++back) --bytes;
  return text.substr(0, bytes);
}

bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0x061C || code == 0x200E || code == 0x200F ||
         code == 0xFEFF;
}

// The end stays, since that is where a message gives the fix.
std::string printable(std::string_view text) {
  if (text.size() <= printed_head + printed_tail) return with_escapes(text);
  const std::string_view head = first_bytes(text, printed_head);
  const std::size_t tail = first_bytes(text, text.size() - printed_tail).size();
  return with_escapes(head) + "[" + std::to_string(tail - head.size()) + " bytes left out]" +
         with_escapes(text.substr(tail));
}

void print_message(std::string_view message) {
  std::fprintf(stderr, "entracte: %s\n", printable(message).c_str());
}

}  // namespace entracte::detail
