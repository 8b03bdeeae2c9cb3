#include "app/numbers.hpp"

#include <locale>
#include <sstream>
#include <string>

namespace entracte::detail {

std::optional<double> parse_decimal(std::string_view text) {
  if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  // Not every standard library has from_chars for floating point.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) return std::nullopt;
  return value;
}

}  // namespace entracte::detail
