#pragma once

#include <string>
#include <string_view>

namespace entracte::detail {

/// One character as UTF-8; empty if it is not a character.
std::string encode_symbol(char32_t symbol);

/// The first character of valid UTF-8, or 0.
char32_t decode_symbol(std::string_view text);

}  // namespace entracte::detail
