#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/toml.hpp"

namespace entracte::detail {

/// The parts of a dotted key. They match a file's keys in any letter case.
using KeyPath = std::vector<std::string>;

/// One change to a TOML file.
struct TomlEdit {
  enum class Kind { set, erase, append };

  Kind kind = Kind::set;
  KeyPath path{};
  /// For `set`, the value as TOML source. For `append`, which adds a table to the array at `path`,
  /// that table's `key = value` lines.
  std::string source{};
};

const toml::node* find_path(const toml::table& root, const KeyPath& path);
std::string path_literal(const KeyPath& path);

/// The document with that change made in its text, so that all else stays as it was, comments
/// included. Empty if the file's shape leaves no place for it, as when `audio = 5` is in the way of
/// `audio.music`.
std::optional<TomlDocument> edit_in_place(const TomlDocument& document, const TomlEdit& edit);

/// A document that holds `root`, with the name and the line ends of `old`.
TomlDocument printed_anew(const TomlDocument& old, const toml::table& root);

/// Makes any change, by printing the document anew. Comments and what was in the way are lost.
TomlDocument edit_by_rewriting(const TomlDocument& document, const TomlEdit& edit);

}  // namespace entracte::detail
