#include <entracte/storage/settings.hpp>

#include <map>

#include "storage/setting_values.hpp"
#include "storage/toml/toml_file.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte {

using detail::SettingSpec;
using detail::SettingValue;

struct Settings::Parts {
  /// A setting that the game has asked about.
  struct Entry {
    SettingSpec spec;
    detail::KeyPath path;
    const toml::node* node = nullptr;  // In the file as it was read, until the game sets another.
    std::optional<SettingValue> chosen{};
    std::vector<std::weak_ptr<std::function<void()>>> watches{};
  };

  explicit Parts(detail::DataFolder& data)
      : folder(data),
        file(data, "settings.toml",
             "Settings. A line that starts with # shows a default. To change one, remove the #,\n"
             "# or edit the next line if that already sets it."),
        document(file.load()) {
    file.warn_of_keys_given_twice(document, document.root);
  }

  static detail::KeyPath split(const std::string& key) {
    detail::KeyPath path(1);
    for (const char c : key) c == '.' ? void(path.emplace_back()) : path.back().push_back(c);
    return path;
  }

  Entry& entry(const SettingSpec& spec) {
    if (const auto known = entries.find(spec.key); known != entries.end()) return known->second;
    Entry& made = entries.emplace(spec.key, Entry{spec, split(spec.key)}).first->second;
    if (spec.listed) show_default(made);
    made.node = keys.find(made.path);
    if (!made.node) {
      warn_if_section_is_a_value(made);
    } else if (made.chosen = detail::read_setting(spec, document, *made.node); !made.chosen) {
      const bool is_text =
          std::holds_alternative<std::string>(spec.fallback) && spec.choices.empty();
      warn_of_value(made, "it must be " + (is_text ? detail::describe_text(document, *made.node)
                                                   : detail::describe_allowed(spec)));
    }
    return made;
  }

  void warn_of_value(const Entry& bad, const std::string& why) {
    file.warn_of(document, *bad.node, bad.spec.key,
                 "is " + detail::show_value(document, *bad.node) + ", but " + why +
                     ". The default, " + detail::setting_literal(bad.spec, bad.spec.fallback) +
                     ", is used.");
  }

  void warn_if_section_is_a_value(const Entry& hidden) {
    for (detail::KeyPath path = hidden.path; path.size() > 1;) {
      path.pop_back();
      const toml::node* node = keys.find(path);
      if (!node || node->is_table()) continue;
      const std::string section = detail::path_literal(path);
      file.warn_of(document, *node, section,
                   "is " + detail::show_value(document, *node) + ", but it must be a section, [" +
                       section + "]. The default of " + hidden.spec.key + " is used.");
    }
  }

  const SettingValue& value(const SettingSpec& spec) {
    // Two descriptions of one key may disagree, so each is checked against its own.
    const Entry& known = entry(spec);
    return known.chosen && detail::is_allowed(spec, *known.chosen) ? *known.chosen : spec.fallback;
  }

  void choose(const SettingSpec& spec, std::optional<SettingValue> chosen) {
    const SettingValue before = value(spec);
    Entry& known = entry(spec);
    known.chosen = std::move(chosen);
    if (value(spec) == before) return;
    // A copy, since a watcher may add or end watches.
    for (const auto& watch : std::vector(known.watches)) {
      if (const auto callback = watch.lock()) (*callback)();
    }
  }

  // Defaults are only shown, as comments, so that a later version of the game can change them.
  void show_default(const Entry& known) {
    file.add_to_template(known.path, detail::setting_literal(known.spec, known.spec.fallback) +
                                         "  # " + detail::describe_allowed(known.spec));
  }

  void write(Entry& changed, detail::TomlEdit::Kind kind, std::string literal) {
    changed.node = nullptr;
    file.edit({kind, changed.path, std::move(literal)});
  }

  detail::DataFolder& folder;
  detail::TomlFile file;
  detail::TomlDocument document;
  detail::KeyIndex keys{document.root};
  std::map<std::string, Entry> entries;
};

Settings::Settings(detail::DataFolder& folder) : parts_(std::make_unique<Parts>(folder)) {}

Settings::~Settings() {
  // After a first run, the player has a file that shows what can be set.
  if (!parts_->document.source.text.empty() || parts_->entries.empty()) return;
  parts_->file.create();
}

const SettingValue& Settings::value_of(const SettingSpec& spec) const {
  return parts_->value(spec);
}

bool Settings::is_chosen(const SettingSpec& spec) const {
  return &parts_->value(spec) != &spec.fallback;
}

void Settings::store(const SettingSpec& spec, const SettingValue& value) {
  std::optional<SettingValue> allowed = detail::nearest_allowed(spec, value);
  if (!allowed) {
    parts_->folder.warn("the game set " + spec.key + " to " + detail::setting_literal(spec, value) +
                        ", but it must be " + detail::describe_allowed(spec) +
                        ". It is unchanged.");
    return;
  }
  Parts::Entry& entry = parts_->entry(spec);
  if (entry.chosen == allowed) return;
  parts_->write(entry, detail::TomlEdit::Kind::set, detail::setting_literal(spec, *allowed));
  parts_->choose(spec, std::move(allowed));
}

void Settings::erase(const SettingSpec& spec) {
  Parts::Entry& entry = parts_->entry(spec);
  if (!entry.chosen && !entry.node) return;
  parts_->write(entry, detail::TomlEdit::Kind::erase, {});
  parts_->choose(spec, {});
}

void Settings::refuse(const SettingSpec& spec, std::string_view why) {
  const Parts::Entry& entry = parts_->entry(spec);
  if (!entry.chosen) return;
  if (why.ends_with('.')) why.remove_suffix(1);
  if (entry.node) {
    parts_->warn_of_value(entry, std::string(why));
  } else {
    parts_->folder.warn(spec.key + ": " + std::string(why) + ". The default is used.");
  }
  parts_->choose(spec, {});
}

Settings::Watch Settings::add_watch(const SettingSpec& spec, std::function<void()> callback) {
  Watch watch;
  watch.callback_ = std::make_shared<std::function<void()>>(std::move(callback));
  auto& watches = parts_->entry(spec).watches;
  std::erase_if(watches, [](const auto& old) { return old.expired(); });
  watches.push_back(watch.callback_);
  (*watch.callback_)();
  return watch;
}

}  // namespace entracte
