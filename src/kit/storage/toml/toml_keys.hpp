#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

namespace entracte::detail {

/// The parts of a dotted key. They match a file's keys in any letter case.
using KeyPath = std::vector<std::string>;

KeyPath fold_path(KeyPath path);

/// The value under `key`, or else under a key that differs only in letter case, or null.
const toml::node* find_key(const toml::table& table, std::string_view key);

/// How much of a path a document has.
struct KeyTrail {
  KeyPath path;                          ///< Spelt as in the document, as far as that has it.
  std::vector<const toml::node*> nodes;  ///< The root, then one for each part that exists.

  /// Null unless the whole path exists.
  const toml::node* target() const { return nodes.size() > path.size() ? nodes.back() : nullptr; }
};

/// Finds what `find_key` would, but goes through a table only once, however often it is asked.
/// `root` must stay as it is.
class KeyIndex {
 public:
  explicit KeyIndex(const toml::table& root) : root_(root) {}

  KeyTrail follow(const KeyPath& path);
  const toml::node* find(const KeyPath& path) { return follow(path).target(); }

 private:
  const toml::table& root_;
  std::map<const toml::table*, std::map<std::string, std::string_view>> by_folded_key_;
};

}  // namespace entracte::detail
