#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace entracte::detail {

/// The whole of `text` as a decimal integer.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  const auto result = std::from_chars(begin, end, value);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

/// The whole of `text` as a finite number with a decimal point, whatever the locale.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace entracte::detail
