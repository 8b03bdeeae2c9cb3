#include <algorithm>

#include "storage/toml/toml_values.hpp"
#include "ui/toml_report.hpp"
#include "ui/translation/plural_rules.hpp"
#include "ui/translation/translator_parts.hpp"
#include "ui/translation/word_lists.hpp"

namespace entracte::ui {
namespace {

using detail::find_key;

/// The first placeholder in `text` that `other` lacks.
std::string_view placeholder_missing_from(std::string_view other, std::string_view text) {
  for (auto found = detail::next_placeholder(text); !found.empty();
       found = detail::next_placeholder(text)) {
    if (other.find(found) == other.npos) return found;
    text.remove_prefix(found.data() + found.size() - text.data());
  }
  return {};
}

/// The translation at `node`. Empty if there is none yet, or it is wrong.
std::string read_translation(const detail::TomlDocument& document, const toml::node& node,
                             const std::string& english, bool is_form, detail::TomlReport& report) {
  const std::string quoted = '"' + english + '"';
  const auto text = node.is_string() ? detail::read_text(document, node) : std::nullopt;
  if (!text) {
    report.add(node, quoted + " needs its translation, and both in quotes");
    return {};
  }
  // A form such as Arabic's "two" needs no number beside it.
  const std::string with_count = is_form ? *text + "{count}" : *text;
  if (const auto extra = placeholder_missing_from(english, *text); !extra.empty()) {
    report.add(node, "the translation has " + std::string(extra) + ", which " + quoted + " lacks");
  } else if (const auto lost = placeholder_missing_from(with_count, english);
             !lost.empty() && !text->empty()) {
    report.add(node, "the translation of " + quoted + " lacks " + std::string(lost));
  } else {
    return *text;
  }
  return {};
}

void read_forms(const detail::TomlDocument& document, const toml::table& forms,
                const std::string& english, const std::string& key, detail::Catalogue& catalogue,
                detail::TomlReport& report) {
  for (const std::string_view form :
       detail::plural_forms(detail::LanguageTag(catalogue.language.code))) {
    if (find_key(forms, form)) continue;
    return report.add(forms, '"' + english + "\" lacks the plural form " + std::string(form));
  }
  for (const auto& [name, node] : forms) {
    const std::string form = detail::fold_case(name.str());
    if (!detail::is_among(form, detail::all_plural_forms)) {
      report.add(node, '"' + form + "\" is no plural form; they are " +
                           std::string(detail::all_plural_forms));
    } else if (auto text = read_translation(document, node, english, true, report); !text.empty()) {
      catalogue.strings[form == "other" ? key : (key + detail::before_form).append(form)] =
          std::move(text);
    }
  }
}

void read_strings(const detail::TomlDocument& document, const toml::table& table,
                  const std::string& prefix, detail::Catalogue& catalogue,
                  detail::TomlReport& report) {
  for (const auto& [key, node] : table) {
    const std::string english(key.str());
    if (node.is_table() && english.find("{count}") != english.npos) {
      read_forms(document, *node.as_table(), english, prefix + english, catalogue, report);
    } else if (auto text = read_translation(document, node, english, false, report);
               !text.empty()) {
      catalogue.strings[prefix + english] = std::move(text);
    }
  }
}

void read_contexts(const detail::TomlDocument& document, const toml::table& table,
                   detail::Catalogue& catalogue, detail::TomlReport& report) {
  for (const auto& [name, node] : table) {
    if (const toml::table* strings = node.as_table()) {
      read_strings(document, *strings, std::string(name.str()) + detail::after_context, catalogue,
                   report);
    } else {
      report.add(node, "a context needs a name, as in [context.door]");
    }
  }
}

std::string read_document(const detail::TomlDocument& document, detail::Catalogue& catalogue) {
  detail::TomlReport report(document);
  if (!report.readable()) return report.text();
  const toml::node* language = find_key(document.root, "language");
  const std::string code =
      detail::tidy_language_tag(language ? language->value_or(std::string_view()) : "");
  if (code.empty()) {
    const std::string cause = R"(it needs a language, such as language = "de" or "pt-BR")";
    report.add_line((language ? document.where(*language) : document.file) + ": " + cause);
    return report.text();
  }
  catalogue.language.code = code;

  for (const auto& [key, node] : document.root) {
    const std::string name = detail::fold_case(key.str());
    if (name == "strings" && node.is_table()) {
      read_strings(document, *node.as_table(), "", catalogue, report);
    } else if (name == "context" && node.is_table()) {
      read_contexts(document, *node.as_table(), catalogue, report);
    } else if (name == "name") {
      const std::optional<std::string> text = detail::read_text(document, node);
      if (text) catalogue.language.name = detail::trim_blanks(*text);
      if (!text) report.add(node, "name must be " + detail::describe_text(document, node));
    } else if (name != "version" && name != "language" && name != "translator") {
      report.add(node, "unexpected \"" + std::string(key.str()) +
                           "\"; a catalogue has version, language, name, translator, [strings] and "
                           "[context.NAME]");
    }
  }
  return report.text();
}

}  // namespace

std::string Translator::Parts::load_again(const std::string& path) {
  detail::Catalogue catalogue;
  std::string faults = read_document(detail::read_toml(path), catalogue);
  if (catalogue.language.code.empty()) return faults;  // Nothing was read, so the old one stays.
  for (Added& one : added) {
    if (one.path == path) one.catalogue = catalogue;
  }
  rebuild();
  return faults;
}

std::string Translator::load(std::string_view path) {
  detail::Catalogue catalogue;
  std::string faults = read_document(detail::read_toml(std::string(path)), catalogue);
  parts_->add({std::string(path), std::move(catalogue)});
  return faults;
}

std::string Translator::decode(std::string_view toml, std::string_view path) {
  detail::Catalogue catalogue;
  std::string faults = read_document(detail::parse_toml(toml, std::string(path)), catalogue);
  parts_->add({"", std::move(catalogue)});
  return faults;
}

}  // namespace entracte::ui

namespace entracte::detail {

void Catalogue::read_built_in() {
  if (unread.empty()) return;
  Catalogue built_in;
  ui::read_document(parse_toml(std::exchange(unread, {}), language.code), built_in);
  strings = std::move(built_in.strings);
}

}  // namespace entracte::detail
