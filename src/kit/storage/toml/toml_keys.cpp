#include "storage/toml/toml_keys.hpp"

#include "storage/files/text.hpp"

namespace entracte::detail {

KeyPath fold_path(KeyPath path) {
  for (std::string& part : path) part = fold_case(part);
  return path;
}

const toml::node* find_key(const toml::table& table, std::string_view key) {
  if (const toml::node* exact = table.get(key)) return exact;
  for (const auto& [name, node] : table) {
    if (same_folded(name.str(), key)) return &node;
  }
  return nullptr;
}

KeyTrail KeyIndex::follow(const KeyPath& path) {
  KeyTrail trail{path, {&root_}};
  for (std::string& part : trail.path) {
    const toml::table* table = trail.nodes.back()->as_table();
    if (!table) break;
    if (!table->contains(part)) {
      auto& keys = by_folded_key_[table];
      if (keys.empty()) {
        for (const auto& [key, node] : *table) keys.emplace(fold_case(key.str()), key.str());
      }
      const auto found = keys.find(fold_case(part));
      if (found == keys.end()) break;
      part = found->second;
    }
    trail.nodes.push_back(table->get(part));
  }
  return trail;
}

}  // namespace entracte::detail
