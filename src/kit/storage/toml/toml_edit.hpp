#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "storage/toml/toml.hpp"

namespace entracte::detail {

/// One change to a TOML file.
struct TomlEdit {
  enum class Kind { set, erase, append, replace_item, replace_all_items };

  Kind kind = Kind::set;
  KeyPath path{};
  /// For `set`, the value as TOML source. For `append`, which adds a table to the array at `path`,
  /// and for `replace_item`, that table's `key = value` lines. For `replace_all_items`, an array of
  /// inline tables; it is never made in place, so that the file is set aside first.
  std::string source{};
  /// The lines of the table that `replace_item` changes, with the same keys. If the array has no
  /// such table, nothing changes.
  std::string old_item{};
};

/// Changes that wait to be made. A `set` or an `erase` replaces an earlier one of the same key.
class TomlEdits {
 public:
  void add(TomlEdit edit);
  std::span<const TomlEdit> all() const { return edits_; }

 private:
  std::vector<TomlEdit> edits_;
  std::map<KeyPath, std::size_t> by_folded_path_;
};

/// The last table of `list` that holds just these `key = value` lines and is not `taken`, or null.
const toml::table* find_item(const toml::node* list, const std::string& lines,
                             const std::set<const toml::table*>& taken = {});

/// The document with those changes made in its text, so that all else stays as it was, comments
/// included. It fails if the file's shape leaves no place for one, as when `audio = 5` is in the
/// way of `audio.music`. The number of parses does not depend on the number of changes.
TomlDocument edit_in_place(const TomlDocument& document, std::span<const TomlEdit> edits);

}  // namespace entracte::detail
