#include "graphics/text/unicode.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace entracte::detail {
namespace {

bool in_ranges(char32_t c, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::ranges::any_of(ranges,
                             [c](auto range) { return c >= range.first && c <= range.second; });
}

}  // namespace

bool extends_previous(char32_t c) {
  // clang-format off
  return c >= 0x300 && in_ranges(c, {
      {0x300, 0x36F}, {0x483, 0x489}, {0x591, 0x5BD}, {0x610, 0x61A}, {0x64B, 0x65F},
      {0x670, 0x670}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200C, 0x200D}, {0x20D0, 0x20FF},
      {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F}, {0x1F3FB, 0x1F3FF},
      {0xE0100, 0xE01EF}});
}

bool is_invisible(char32_t c) {
  return c >= 0xAD && in_ranges(c, {
      {0xAD, 0xAD}, {0x61C, 0x61C}, {0x200B, 0x200F}, {0x202A, 0x202E}, {0x2060, 0x206F},
      {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE0FFF}});
}

bool is_blank(char32_t c) { return c == ' ' || c == 0x3000 || (c >= 0x2000 && c <= 0x200B); }

std::optional<bool> runs_right_to_left(char32_t c) {
  if (c < 0xC0) return (c | 0x20) >= 'a' && (c | 0x20) <= 'z' ? std::optional(false) : std::nullopt;
  if (c == 0x200E || c == 0x200F) return c == 0x200F;
  if (extends_previous(c) || is_invisible(c) || in_ranges(c, {
      {0xD7, 0xD7}, {0xF7, 0xF7}, {0x660, 0x66C}, {0x6F0, 0x6F9}, {0x2000, 0x2BFF},
      {0x3000, 0x3004}, {0x3008, 0x3020}, {0xFFF0, 0xFFFF}, {0x1F000, 0x1FAFF}})) {
    return std::nullopt;
  }
  return in_ranges(c, {
      {0x590, 0x8FF}, {0xFB1D, 0xFDFF}, {0xFE70, 0xFEFC}, {0x10800, 0x10FFF}, {0x1E800, 0x1EFFF}});
  // clang-format on
}

}  // namespace entracte::detail
