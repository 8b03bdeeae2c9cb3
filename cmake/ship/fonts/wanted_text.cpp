#include "wanted_text.hpp"

#include <hb.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <vector>

namespace {

using namespace std::string_view_literals;

template <class Unit>
std::vector<Unit> units_of(std::string_view bytes) {
  const bool big_endian = bytes.front() != '\xFF';
  std::vector<Unit> units(bytes.size() / sizeof(Unit));
  for (std::size_t i = 0; i < units.size() * sizeof(Unit); ++i) {
    const std::size_t place = big_endian ? sizeof(Unit) - 1 - i % sizeof(Unit) : i % sizeof(Unit);
    units[i / sizeof(Unit)] |=
        static_cast<Unit>(Unit{static_cast<std::uint8_t>(bytes[i])} << 8 * place);
  }
  return units;
}

/// From the encodings that a catalogue may have. Empty if it is not text.
std::u32string decode(std::string_view bytes) {
  hb_buffer_t* const buffer = hb_buffer_create();
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    const auto units = units_of<std::uint32_t>(bytes);
    hb_buffer_add_utf32(buffer, units.data(), static_cast<int>(units.size()), 0, -1);
  } else if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    const auto units = units_of<std::uint16_t>(bytes);
    hb_buffer_add_utf16(buffer, units.data(), static_cast<int>(units.size()), 0, -1);
  } else if (bytes.find('\0') == bytes.npos) {
    hb_buffer_add_utf8(buffer, bytes.data(), static_cast<int>(bytes.size()), 0, -1);
  }
  unsigned length = 0;
  const hb_glyph_info_t* const found = hb_buffer_get_glyph_infos(buffer, &length);
  std::u32string text;
  for (unsigned i = 0; i < length; ++i) text += static_cast<char32_t>(found[i].codepoint);
  hb_buffer_destroy(buffer);
  return text.find(U'\0') == text.npos ? text : std::u32string();
}

/// The character that `text` starts with, which may be a backslash and `u` or `U` with its digits.
char32_t first_character(std::u32string_view text) {
  const std::size_t digits = text.starts_with(U"\\u") ? 4 : text.starts_with(U"\\U") ? 8 : 0;
  if (digits == 0 || text.size() < 2 + digits) return text[0];
  std::string hex;
  for (const char32_t c : text.substr(2, digits)) hex += c < 0x80 ? static_cast<char>(c) : '?';
  std::uint32_t code = 0;
  const char* const end = hex.data() + hex.size();
  const bool whole = std::from_chars(hex.data(), end, code, 16).ptr == end;
  return whole && code <= 0x10FFFF ? code : text[0];
}

bool names_chinese_or_korean(std::u32string text) {
  std::erase_if(text, [](char32_t c) { return c == ' ' || c == '\t' || c == '"' || c == '\''; });
  return text.find(U"language=zh") != text.npos || text.find(U"language=ko") != text.npos;
}

bool is_drawn(char32_t character) {
  const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
  const bool selects_variant = character >= 0xFE00 && character <= 0xFE0F;
  return category != HB_UNICODE_GENERAL_CATEGORY_CONTROL &&
         category != HB_UNICODE_GENERAL_CATEGORY_FORMAT &&
         category != HB_UNICODE_GENERAL_CATEGORY_SURROGATE && !selects_variant &&
         character != 0xFFFD;
}

}  // namespace

void WantedText::add(std::string_view bytes, const std::string& file) {
  const std::u32string text = decode(bytes);
  for (std::u32string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    const char32_t character = first_character(rest);
    if (character >= 0x80 && is_drawn(character)) characters.try_emplace(character, file);
  }
  other_han_forms = other_han_forms || names_chinese_or_korean(text);
}
