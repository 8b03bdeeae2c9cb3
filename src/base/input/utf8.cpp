#include <entracte/input/utf8.hpp>

namespace entracte::detail {

std::string encode_symbol(char32_t symbol) {
  if (symbol > 0x10ffff || (symbol >= 0xd800 && symbol <= 0xdfff)) return {};
  if (symbol < 0x80) return {static_cast<char>(symbol)};
  const int tail = symbol < 0x800 ? 1 : symbol < 0x10000 ? 2 : 3;
  std::string text{static_cast<char>((0xff80 >> tail) | (symbol >> (6 * tail)))};
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (symbol >> (6 * i) & 0x3f));
  return text;
}

char32_t decode_symbol(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead;
  const std::size_t tail = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  if (text.size() <= tail) return 0;
  char32_t symbol = lead & (0x3fu >> tail);
  for (std::size_t i = 1; i <= tail; ++i) symbol = symbol << 6 | (text[i] & 0x3f);
  return symbol;
}

}  // namespace entracte::detail
