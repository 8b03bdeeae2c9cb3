#include "storage/toml_values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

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

}  // namespace

std::optional<bool> read_bool(const toml::node& node) {
  if (node.is_boolean()) return node.as_boolean()->get();
  if (const auto number = read_integer(node); number == 0 || number == 1) return number == 1;
  if (!node.is_string()) return {};
  const std::string word = fold_case(trim_blanks(node.as_string()->get()));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return {};
}

std::optional<std::int64_t> read_integer(const toml::node& node) {
  if (node.is_integer()) return node.as_integer()->get();
  if (node.is_string()) {
    const std::string_view text = trim_blanks(node.as_string()->get());
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc() && end == text.data() + text.size()) return value;
  }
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

std::string string_literal(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string literal = "\"";
  for (const char c : mend_utf8(text)) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') literal += '\\';
    if (byte < 0x20 || byte == 0x7F) {
      literal += {'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]};
    } else {
      literal += c;
    }
  }
  return literal + '"';
}

std::string key_literal(std::string_view key) {
  constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  const bool is_bare = !key.empty() && fold_case(key).find_first_not_of(bare) == key.npos;
  return is_bare ? std::string(key) : string_literal(key);
}

std::string real_literal(double value, bool single_precision) {
  std::array<char, 32> buffer{};
  char* const first = buffer.data();
  char* const last = first + buffer.size();
  std::string literal(first, single_precision
                                 ? std::to_chars(first, last, static_cast<float>(value)).ptr
                                 : std::to_chars(first, last, value).ptr);
  if (literal.find_first_of(".en") == literal.npos) literal += ".0";
  return literal;
}

std::string date_literal(const toml::date& date) {
  std::array<char, 16> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%04d-%02d-%02d", date.year, date.month, date.day);
  return buffer.data();
}

std::string show_value(const toml::node& node) {
  constexpr std::size_t longest = 40;
  switch (node.type()) {
    case toml::node_type::string: {
      const std::string& text = node.as_string()->get();
      return string_literal(text.size() > longest ? text.substr(0, longest) + "..." : text);
    }
    case toml::node_type::integer: return std::to_string(node.as_integer()->get());
    case toml::node_type::floating_point:
      return real_literal(node.as_floating_point()->get(), false);
    case toml::node_type::boolean: return node.as_boolean()->get() ? "true" : "false";
    case toml::node_type::array: return "a list";
    case toml::node_type::table: return "a table";
    default: return "a date or time";
  }
}

}  // namespace entracte::detail
