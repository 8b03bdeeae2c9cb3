#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "os/os.hpp"
#include "storage/files/text.hpp"
#include "storage/toml/toml_keys.hpp"
#include "storage/toml/toml_outline.hpp"

namespace entracte::detail {

inline constexpr std::size_t max_toml_bytes = std::size_t{16} << 20;

/// A TOML file that people edit. It tests as true if it could be read.
struct TomlDocument {
  std::string file{};    ///< Its name in messages.
  DecodedText source{};  ///< As it was typed, without the repairs that `root` has had.
  TomlOutline outline{};
  toml::table root{};
  std::string error{};  ///< "FILE:LINE: cause", or "FILE: cause" if no line is to blame.
  int error_line = 0;

  explicit operator bool() const { return error.empty(); }

  /// "FILE:LINE", to start a message about a node.
  std::string where(const toml::node& node) const;
  /// Null for what `[header]` lines, `[[header]]` lines and dotted keys make, and for a copy.
  const TomlOutline::Value* span_of(const toml::node& node) const;
  /// The node as it was typed, if that was without quotes or brackets. Otherwise empty.
  std::string_view bare_text(const toml::node& node) const;
  /// The rest of the line after such a node, if that `has_unclear_comment`. Otherwise empty.
  std::string_view unclear_comment(const toml::node& node) const;
};

/// Parses a file's bytes once, after `decode_text` and `scan_toml`. It does not throw.
TomlDocument parse_toml(std::string_view bytes, std::string file);

/// The same for a file that was read, or that could not be.
TomlDocument parse_toml(const os::FileContents& contents, std::string file);

/// A document that holds `text`, with the name, the byte-order mark and the line ends of `old`.
TomlDocument with_text(const TomlDocument& old, std::string_view text);

/// Reads and parses the file at a UTF-8 path.
TomlDocument read_toml(const std::string& path);

}  // namespace entracte::detail
