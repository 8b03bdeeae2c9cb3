#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <toml++/toml.h>

#include "os/os.hpp"
#include "storage/text.hpp"

namespace entracte::detail {

inline constexpr std::size_t max_toml_bytes = std::size_t{16} << 20;
/// The most brackets around a value, and the most parts in a key.
inline constexpr int max_toml_depth = 32;

/// A TOML file that people edit. It tests as true if it could be read.
struct TomlDocument {
  std::string file{};  ///< Its name in messages.
  DecodedText source{};
  toml::table root{};
  std::string error{};  ///< "FILE:LINE: cause", or "FILE: cause" if no line is to blame.

  explicit operator bool() const { return error.empty(); }

  /// "FILE:LINE", to start a message about a node.
  std::string where(const toml::node& node) const;
};

/// Parses a file's bytes, in any encoding that `decode_text` knows. A value that is plain text
/// without its quotes (`language = de`, `volume = 0,5`) is read as a string, so that it costs one
/// value and not the file. No-break spaces and Markdown fences, which come with pasted text, are
/// passed over. It does not throw.
TomlDocument parse_toml(std::string_view bytes, std::string file);

/// The same for a file that was read, or that could not be.
TomlDocument parse_toml(const os::FileContents& contents, std::string file);

/// Reads and parses the file at a UTF-8 path.
TomlDocument read_toml(const std::string& path);

/// The value under `key`, or else under a key that differs only in letter case, or null.
const toml::node* find_key(const toml::table& table, std::string_view key);

/// The offset just past the string that starts at `at`, or its line's end if it is not closed.
std::size_t skip_string(std::string_view text, std::size_t at);

}  // namespace entracte::detail
