#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "storage/toml/toml.hpp"

namespace entracte::detail {

/// These read a value as a person meant it (`"3"`, `3.0`, `Yes`, `0,5`), and give nothing where
/// that is unclear (`1,200`, or `1.000` for a whole number). None depends on the locale.
std::optional<bool> read_bool(const TomlDocument& document, const toml::node& node);
std::optional<std::int64_t> read_integer(const TomlDocument& document, const toml::node& node);
/// Never infinite or NaN.
std::optional<double> read_real(const toml::node& node);
/// Without its quotes, a text is what was typed, even `0x10` or `2000-01-31`. `Player #1` is
/// unclear.
std::optional<std::string> read_text(const TomlDocument& document, const toml::node& node);

/// TOML source for a value or a key. Control characters are escaped, and invalid UTF-8 becomes a
/// replacement mark.
std::string string_literal(std::string_view text);
std::string key_literal(std::string_view key);
std::string path_literal(const KeyPath& path);
/// The shortest that reads back the same, as a `float` if `single_precision`.
std::string real_literal(double value, bool single_precision);
std::string date_literal(const toml::date& date);

/// A node as a message shows it: short, and on one line.
std::string show_value(const TomlDocument& document, const toml::node& node);
/// What a node that `read_text` refuses has to be, to follow "it must be".
std::string describe_text(const TomlDocument& document, const toml::node& node);

}  // namespace entracte::detail
