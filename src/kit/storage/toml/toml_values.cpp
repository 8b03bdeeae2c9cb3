#include "storage/toml/toml_values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <limits>
#include <locale>
#include <sstream>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

// std::to_chars would add 100 KB of tables to a web page, and needs macOS 13.4.
template <class Real>
std::string fewest_digits(Real value) {
  for (int digits = std::numeric_limits<Real>::digits10;; ++digits) {
    std::stringstream text;
    text.imbue(std::locale::classic());
    text.precision(digits);
    text << value;
    Real read = 0;
    text >> read;
    if (read == value || digits == std::numeric_limits<Real>::max_digits10) return text.str();
  }
}

constexpr std::string_view decimal_digits = "0123456789";

// What a string would have been as a number, had it been typed as TOML wants.
std::optional<double> real_from_text(std::string_view typed) {
  std::string text(trim_blanks(typed));
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.erase(0, 1);

  const std::size_t mark = std::min(text.find_first_not_of(decimal_digits), text.size());
  std::string whole = text.substr(0, mark);
  const std::string fraction = text.substr(std::min(mark + 1, text.size()));
  if (mark < text.size() && text[mark] != '.' && text[mark] != ',') return {};
  if (whole.empty() && fraction.empty()) return {};
  if (fraction.find_first_not_of(decimal_digits) != fraction.npos) return {};
  whole.erase(0, whole.find_first_not_of('0'));
  const bool may_be_thousands = fraction.size() == 3 && text[mark] == ',' && !whole.empty();
  if (may_be_thousands) return {};

  const TomlDocument parsed =
      parse_toml("v = " + (whole.empty() ? "0" : whole) + "." + fraction + "0", {});
  const std::optional<double> value = parsed.root["v"].value_exact<double>();
  if (!value) return {};
  return negative ? -*value : *value;
}

// `12.000` is twelve thousand in much of the world.
bool may_have_thousands_point(std::string_view typed) {
  const std::size_t first = typed.find_first_of("123456789");
  const std::size_t point = typed.find('.');
  return point != typed.npos && first < point && typed.size() == point + 4;
}

}  // namespace

std::optional<bool> read_bool(const TomlDocument& document, const toml::node& node) {
  if (node.is_boolean()) return node.as_boolean()->get();
  if (const auto number = read_integer(document, node); number == 0 || number == 1)
    return number == 1;
  if (!node.is_string()) return {};
  const std::string word = fold_case(trim_blanks(node.as_string()->get()));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return {};
}

std::optional<std::int64_t> read_integer(const TomlDocument& document, const toml::node& node) {
  if (node.is_integer()) return node.as_integer()->get();
  const std::string_view text =
      node.is_string() ? trim_blanks(node.as_string()->get()) : document.bare_text(node);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size()) return value;
  if (may_have_thousands_point(text)) return {};

  constexpr double exact_up_to = 9007199254740992.0;
  const std::optional<double> real = read_real(node);
  if (!real || std::trunc(*real) != *real || std::abs(*real) > exact_up_to) return {};
  return static_cast<std::int64_t>(*real);
}

std::optional<double> read_real(const toml::node& node) {
  if (node.is_integer()) return static_cast<double>(node.as_integer()->get());
  const std::optional<double> value =
      node.is_string() ? real_from_text(node.as_string()->get()) : node.value_exact<double>();
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::string> read_text(const TomlDocument& document, const toml::node& node) {
  if (!node.is_value() || !document.unclear_comment(node).empty()) return {};
  return node.is_string() ? node.as_string()->get() : std::string(document.bare_text(node));
}

std::string string_literal(std::string_view text) {
  const std::string mended = mend_utf8(text);
  std::string literal = "\"";
  for (std::size_t at = 0; at < mended.size();) {
    const std::size_t start = at;
    const char32_t code = take_code_point(mended, at).value_or(replacement_mark);
    if (is_control(code)) {
      std::array<char, 12> escape{};
      std::snprintf(escape.data(), escape.size(), "\\u%04X", static_cast<unsigned>(code));
      literal += escape.data();
      continue;
    }
    if (code == '"' || code == '\\') literal += '\\';
    literal.append(mended, start, at - start);
  }
  return literal + '"';
}

std::string key_literal(std::string_view key) {
  constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  const bool is_bare = !key.empty() && fold_case(key).find_first_not_of(bare) == key.npos;
  return is_bare ? std::string(key) : string_literal(key);
}

std::string path_literal(const KeyPath& path) {
  std::string literal;
  for (const std::string& part : path) literal += (literal.empty() ? "" : ".") + key_literal(part);
  return literal;
}

std::string real_literal(double value, bool single_precision) {
  std::string literal =
      single_precision ? fewest_digits(static_cast<float>(value)) : fewest_digits(value);
  if (literal.find_first_of(".en") == literal.npos) literal += ".0";
  return literal;
}

std::string date_literal(const toml::date& date) {
  std::array<char, 16> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%04d-%02d-%02d", date.year, date.month, date.day);
  return buffer.data();
}

std::string show_value(const TomlDocument& document, const toml::node& node) {
  const auto shortened = [](const std::string& text) {
    constexpr std::size_t longest = 40;
    return text.size() > longest ? std::string(first_bytes(text, longest)) + "..." : text;
  };
  if (!node.is_value()) return node.is_array() ? "a list" : "a table";
  const std::string_view comment = document.unclear_comment(node);
  if (node.is_string() && comment.empty())
    return string_literal(shortened(node.as_string()->get()));
  return printable(shortened(std::string(document.bare_text(node)).append(comment)));
}

std::string describe_text(const TomlDocument& document, const toml::node& node) {
  return document.unclear_comment(node).empty() ? "a text in quotes"
                                                : "in quotes, since the # may start a comment";
}

}  // namespace entracte::detail
