#include <entracte/storage/unlocks.hpp>

#include <set>

#include "app/characters.hpp"
#include "storage/toml/toml_file.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte {

struct Unlocks::Parts {
  explicit Parts(detail::DataFolder& folder)
      : file(folder, "unlocks.toml", "What the player has unlocked.") {
    const detail::TomlDocument document = file.load();
    file.warn_of_keys_given_twice(document, document.root);
    const toml::node* section = detail::find_key(document.root, "unlocked");
    if (!section) return;
    if (!section->is_table()) {
      file.warn_of(document, *section, "unlocked", "must be a section, [unlocked].");
      return;
    }
    for (const auto& [name, node] : *section->as_table()) {
      const std::optional<bool> unlocked = detail::read_bool(document, node);
      if (unlocked.value_or(false)) names.insert(key(name.str()));
      if (unlocked) continue;
      file.warn_of(document, node, "unlocked." + detail::key_literal(name.str()),
                   "is " + detail::show_value(document, node) + ", but it must be true or false.");
    }
  }

  static std::string key(std::string_view name) {
    return detail::fold_case(detail::mend_utf8(name));
  }
  static detail::KeyPath path(std::string_view name) {
    return {"unlocked", detail::mend_utf8(name)};
  }

  detail::TomlFile file;
  std::set<std::string> names;
};

Unlocks::Unlocks(detail::DataFolder& folder) : parts_(std::make_unique<Parts>(folder)) {}

Unlocks::~Unlocks() = default;

bool Unlocks::has(std::string_view name) const { return parts_->names.contains(Parts::key(name)); }

bool Unlocks::add(std::string_view name) {
  if (!parts_->names.insert(Parts::key(name)).second) return false;
  parts_->file.edit({detail::TomlEdit::Kind::set, Parts::path(name), "true"});
  return true;
}

void Unlocks::remove(std::string_view name) {
  if (parts_->names.erase(Parts::key(name)) == 0) return;
  parts_->file.edit({detail::TomlEdit::Kind::erase, Parts::path(name)});
}

}  // namespace entracte
