#include "app/characters.hpp"

#include <utf8proc.h>

#include <array>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace entracte::detail {
namespace {

constexpr std::size_t printed_head = 1500;
constexpr std::size_t printed_tail = 500;

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

const utf8proc_uint8_t* as_utf8(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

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
  const std::string_view rest = text.substr(at, 4);
  utf8proc_int32_t code = 0;
  if (const auto length = utf8proc_iterate(as_utf8(rest), std::ssize(rest), &code); length > 0) {
    at += static_cast<std::size_t>(length);
    return static_cast<char32_t>(code);
  }
  const std::size_t announced = std::countl_one(static_cast<unsigned char>(rest[0]));
  std::size_t found = 1;
  while (found < rest.size() && continues_character(rest[found])) ++found;
  at += found < announced && announced <= 4 ? found : 1;
  return {};
}

std::size_t next_character(std::string_view text, std::size_t offset) {
  // Room for the longest joined emoji, but not for a tower of accents.
  constexpr std::size_t max_character_bytes = 40;
  if (offset >= text.size()) return text.size();
  const auto take = [text](std::size_t& at) {
    return static_cast<utf8proc_int32_t>(take_code_point(text, at).value_or(replacement_mark));
  };
  const std::size_t start = offset;
  utf8proc_int32_t state = 0;
  for (utf8proc_int32_t last = take(offset); offset < text.size();) {
    std::size_t end = offset;
    const utf8proc_int32_t code = take(end);
    if (utf8proc_grapheme_break_stateful(last, code, &state)) break;
    if (end - start > max_character_bytes) break;
    last = code;
    offset = end;
  }
  return offset;
}

std::size_t valid_utf8_size(std::string_view text) {
  std::size_t size = 0;
  for (std::size_t at = 0; at < text.size() && take_code_point(text, at);) size = at;
  return size;
}

// Names of folders and keys that were made here are on players' disks, so the count of marks must
// stay.
std::string mend_utf8(std::string_view text) {
  std::string mended;
  while (true) {
    const std::size_t valid = valid_utf8_size(text);
    mended += text.substr(0, valid);
    if (valid == text.size()) return mended;
    mended += "\xEF\xBF\xBD";
    text.remove_prefix(valid + 1);
  }
}

std::string composed(std::string_view text) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(as_utf8(text), std::ssize(text), &result, UTF8PROC_COMPOSE);
  const std::unique_ptr<char, void (*)(void*)> bytes(reinterpret_cast<char*>(result), std::free);
  return size < 0 ? std::string(text) : std::string(bytes.get(), static_cast<std::size_t>(size));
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

bool is_invisible(char32_t code) {
  // Korean's filler letters can be ignored too, but they take up room.
  const utf8proc_property_t& kind = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  return kind.ignorable && kind.category != UTF8PROC_CATEGORY_LO;
}

bool is_alphanumeric(char32_t code) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool is_blank(char32_t code) {
  constexpr char32_t empty_braille = 0x2800;
  const utf8proc_property_t& kind = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  return kind.ignorable || code == empty_braille ||
         (kind.category >= UTF8PROC_CATEGORY_ZS && kind.category <= UTF8PROC_CATEGORY_CF);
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
  // In one piece: MinGW's fprintf writes byte by byte, which tears letters apart on a console.
  std::fputs(("entracte: " + printable(message) + '\n').c_str(), stderr);
}

}  // namespace entracte::detail
