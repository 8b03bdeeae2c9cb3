#include <entracte/storage/unlocks.hpp>

#include <map>
#include <set>
#include <utility>

#include "app/characters.hpp"
#include "storage/toml/toml_file.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte {

struct Unlocks::Parts {
  explicit Parts(detail::DataFolder& folder)
      : file(folder, "unlocks.toml", "What the player has unlocked.") {
    const detail::TomlDocument document = file.load();
    file.warn_of_keys_given_twice(document, document.root);
    read_section(document, "unlocked", "true or false",
                 [&](const std::string& name, const auto& node) {
                   const std::optional<bool> unlocked = detail::read_bool(document, node);
                   if (unlocked.value_or(false)) names.insert(name);
                   return unlocked.has_value();
                 });
    read_section(document, "progress", "a whole number",
                 [&](const std::string& name, const auto& node) {
                   const std::optional<std::int64_t> count = detail::read_integer(document, node);
                   if (count) counts[name] = *count;
                   return count.has_value();
                 });
  }

  /// `take` gives false for a value that is not `allowed`.
  template <class Take>
  void read_section(const detail::TomlDocument& document, const std::string& title,
                    const char* allowed, Take take) {
    const toml::node* section = detail::find_key(document.root, title);
    if (!section) return;
    if (!section->is_table()) {
      return file.warn_of(document, *section, title, "must be a section, [" + title + "].");
    }
    for (const auto& [name, node] : *section->as_table()) {
      if (take(key(name.str()), node)) continue;
      file.warn_of(
          document, node, title + '.' + detail::key_literal(name.str()),
          "is " + detail::show_value(document, node) + ", but it must be " + allowed + '.');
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
  std::map<std::string, std::int64_t> counts;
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

std::int64_t Unlocks::progress(std::string_view name) const {
  const auto found = parts_->counts.find(Parts::key(name));
  return found == parts_->counts.end() ? 0 : found->second;
}

void Unlocks::set_progress(std::string_view name, std::int64_t count) {
  if (std::exchange(parts_->counts[Parts::key(name)], count) == count) return;
  parts_->file.edit(
      {detail::TomlEdit::Kind::set, {"progress", detail::mend_utf8(name)}, std::to_string(count)});
}

void Unlocks::clear() {
  for (const std::string& name : std::exchange(parts_->names, {})) {
    parts_->file.edit({detail::TomlEdit::Kind::erase, Parts::path(name)});
  }
  for (const auto& [name, count] : std::exchange(parts_->counts, {})) {
    parts_->file.edit({detail::TomlEdit::Kind::erase, {"progress", name}});
  }
}

}  // namespace entracte
