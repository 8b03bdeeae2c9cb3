#include <algorithm>
#include <optional>

#include "ui/translation/isolation.hpp"
#include "ui/translation/plural_rules.hpp"
#include "ui/translation/translator_parts.hpp"

namespace entracte::embedded {
std::string_view catalogue_de();
std::string_view catalogue_ja();
std::string_view catalogue_fr();
std::string_view catalogue_es();
std::string_view catalogue_pt_BR();
std::string_view catalogue_ru();
std::string_view catalogue_zh_Hans();
std::string_view catalogue_ar();
}  // namespace entracte::embedded

namespace entracte::detail {

const std::string* Catalogue::find(const std::string& key,
                                   std::optional<std::int64_t> count) const {
  const auto under = [this](const std::string& whole) {
    const auto found = strings.find(whole);
    return found == strings.end() ? nullptr : &found->second;
  };
  if (count) {
    const std::string_view form = plural_form(LanguageTag(language.code), *count);
    if (const std::string* text = under(key + before_form + std::string(form))) return text;
  }
  return under(key);
}

std::string_view next_placeholder(std::string_view text) {
  for (std::size_t open = text.find('{'); open != text.npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{} \n", open + 1);
    if (close != text.npos && text[close] == '}' && close > open + 1) {
      return text.substr(open, close + 1 - open);
    }
  }
  return {};
}

}  // namespace entracte::detail

namespace entracte::ui {

void Translator::Parts::rebuild() {
  catalogues = {{{"en", "English"}},
                {{"de", "Deutsch"}, embedded::catalogue_de(), true},
                {{"ja", "日本語"}, embedded::catalogue_ja(), true},
                {{"fr", "Français"}, embedded::catalogue_fr(), true},
                {{"es", "Español"}, embedded::catalogue_es(), true},
                {{"pt-BR", "Português (Brasil)"}, embedded::catalogue_pt_BR(), true},
                {{"ru", "Русский"}, embedded::catalogue_ru(), true},
                {{"zh-Hans", "简体中文"}, embedded::catalogue_zh_Hans(), true},
                {{"ar", "العربية"}, embedded::catalogue_ar(), true}};
  catalogues[0].strings["{year}-{month}-{day}"] =
      detail::english_date_pattern(system.empty() ? "en" : system.front());
  select();
  for (const Added& one : added) merge(one.catalogue);
}

void Translator::Parts::add(Added one) {
  if (keeps_added) added.push_back(one);
  merge(std::move(one.catalogue));
}

void Translator::Parts::merge(detail::Catalogue catalogue) {
  if (catalogue.language.code.empty()) return;
  auto known = std::find_if(catalogues.begin(), catalogues.end(), [&](const auto& one) {
    return one.language.code == catalogue.language.code;
  });
  // A built-in one goes by the game's name for it, so that the language is not listed twice.
  if (known == catalogues.end()) {
    known = std::ranges::find_if(catalogues, [&](const auto& one) {
      return one.only_built_in &&
             detail::is_same_language(one.language.code, catalogue.language.code);
    });
  }
  if (known == catalogues.end()) {
    const Language unnamed{catalogue.language.code, catalogue.language.code};
    known = catalogues.insert(known, detail::Catalogue{.language = unnamed});
  }
  known->language.code = catalogue.language.code;
  known->only_built_in = false;
  known->read_built_in();
  // A string that is replaced loses all of its forms.
  std::erase_if(known->strings, [&](const auto& old) {
    return catalogue.strings.contains(old.first.substr(0, old.first.find(detail::before_form)));
  });
  if (!catalogue.language.name.empty()) known->language.name = catalogue.language.name;
  for (auto& [english, text] : catalogue.strings) known->strings[english] = std::move(text);
  select();
}

std::vector<std::size_t> Translator::Parts::serving(const std::string& tag) {
  std::vector<std::pair<int, std::size_t>> ranked;
  for (std::size_t i = 0; i < catalogues.size() && !tag.empty(); ++i) {
    const int closeness = detail::closeness(tag, catalogues[i].language.code);
    if (closeness > 0) ranked.emplace_back(-closeness, i);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> found;
  for (const auto& [rank, index] : ranked) {
    catalogues[index].read_built_in();
    catalogues[index].right_to_left =
        detail::LanguageTag(catalogues[index].language.code).is_right_to_left();
    found.push_back(index);
    if (index == 0) break;  // English needs no other English.
  }
  return found;
}

void Translator::Parts::select() {
  in_use = serving(wanted);
  for (std::size_t i = 0; i < system.size() && in_use.empty(); ++i) in_use = serving(system[i]);
  in_use.push_back(0);
  current = catalogues[in_use.front()].language.code;
  if (on_change) on_change();
}

Translator::Parts::Pattern Translator::Parts::look_up(const Text& text,
                                                      const std::vector<std::size_t>& among) const {
  for (const std::size_t index : among) {
    const detail::Catalogue& catalogue = catalogues[index];
    const std::string* found = nullptr;
    if (!text.context_.empty()) {
      found = catalogue.find(text.context_ + detail::after_context + text.source_, text.count_);
    }
    if (!found) found = catalogue.find(text.source_, text.count_);
    if (found) return {*found, catalogue.right_to_left};
  }
  return {};
}

bool Translator::Parts::lacks(const Key& key, const std::vector<std::size_t>& among) const {
  return look_up(Text(key.english).in(key.context), among).text.empty();
}

Translator::Translator(std::string_view system_languages) : parts_(std::make_unique<Parts>()) {
  for (std::size_t start = 0; start < system_languages.size();) {
    const std::size_t end = std::min(system_languages.find(':', start), system_languages.size());
    parts_->system.push_back(
        detail::tidy_language_tag(system_languages.substr(start, end - start)));
    start = end + 1;
  }
  parts_->rebuild();
}

Translator::~Translator() = default;

std::vector<Language> Translator::languages() const {
  std::vector<Language> list;
  list.reserve(parts_->catalogues.size());
  for (const auto& catalogue : parts_->catalogues) list.push_back(catalogue.language);
  return list;
}

const std::string& Translator::language() const { return parts_->current; }

bool Translator::right_to_left() const {
  return parts_->catalogues[parts_->in_use.front()].right_to_left;
}

void Translator::set_language(std::string_view code) {
  parts_->wanted = detail::tidy_language_tag(code);
  parts_->select();
  if (parts_->on_chosen) parts_->on_chosen(parts_->wanted);
}

std::string Translator::translate(const Text& text) const { return fill(text, parts_.get()); }

std::string Translator::in_english(const Text& text) { return fill(text, nullptr); }

std::string Translator::fill(const Text& text, const Parts* parts) {
  if (text.kind_ == Text::Kind::verbatim || text.empty()) return text.source_;
  if (text.kind_ != Text::Kind::words) {
    if (!parts || !parts->picture_of) return text.source_;
    const bool is_action = text.kind_ == Text::Kind::action;
    return parts->picture_of(text.source_, is_action ? std::nullopt : parse_binding(text.source_),
                             text.player_);
  }
  if (parts && parts->on_look_up)
    parts->on_look_up({text.context_, text.source_, text.count_.has_value()});
  auto [rest, right_to_left] = parts ? parts->look_up(text, parts->in_use) : Parts::Pattern{};
  if (rest.empty())
    rest = text.count_ == 1 && !text.singular_.empty() ? text.singular_ : text.source_;

  // The sentence may have no letter of its own to give it its direction.
  std::string filled(right_to_left && !text.names_.empty() ? detail::right_to_left_mark : "");
  for (auto found = detail::next_placeholder(rest); !found.empty();
       found = detail::next_placeholder(rest)) {
    filled += rest.substr(0, found.data() - rest.data());
    rest.remove_prefix(found.data() + found.size() - rest.data());
    const auto name =
        std::find(text.names_.begin(), text.names_.end(), found.substr(1, found.size() - 2));
    if (name == text.names_.end()) {
      filled += found;
    } else {
      filled +=
          detail::isolated(fill(text.values_[name - text.names_.begin()], parts), right_to_left);
    }
  }
  return filled += rest;
}

}  // namespace entracte::ui
