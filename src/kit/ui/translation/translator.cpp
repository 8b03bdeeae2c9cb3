#include <algorithm>
#include <optional>

#include "storage/files/text.hpp"
#include "ui/translation/translator_parts.hpp"

namespace entracte::embedded {
std::string_view catalogue_de();
std::string_view catalogue_ja();
}  // namespace entracte::embedded

namespace entracte::detail {

std::string tidy_language_tag(std::string_view text) {
  text = trim_blanks(text);
  std::string tag = fold_case(text.substr(0, text.find_first_of(".@")));
  std::replace(tag.begin(), tag.end(), '_', '-');
  if (tag.size() > 35 ||
      tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != tag.npos) {
    return {};
  }
  bool extended = false;
  for (std::size_t start = 0; start <= tag.size();) {
    const std::size_t length = std::min(tag.find('-', start), tag.size()) - start;
    if (length < (start == 0 ? 2 : 1) || length > (start == 0 ? 3 : 8)) return {};
    // One letter starts an extension, as in en-x-pirate, and something must follow it.
    if (length == 1 && !extended && start + 1 == tag.size()) return {};
    extended = extended || length == 1;
    // A region is in capitals, and a script starts with one.
    const std::size_t capitals = start == 0 || extended ? 0 : length == 2 ? 2 : length == 4 ? 1 : 0;
    for (std::size_t i = start; i < start + capitals; ++i) {
      if (tag[i] >= 'a') tag[i] = static_cast<char>(tag[i] - 'a' + 'A');
    }
    start += length + 1;
  }
  return tag;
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
                {{"de", "Deutsch"}, embedded::catalogue_de()},
                {{"ja", "日本語"}, embedded::catalogue_ja()}};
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
  if (known == catalogues.end()) {
    const Language unnamed{catalogue.language.code, catalogue.language.code};
    known = catalogues.insert(known, detail::Catalogue{.language = unnamed});
  }
  if (!catalogue.language.name.empty()) known->language.name = catalogue.language.name;
  for (auto& [english, text] : catalogue.strings) known->strings[english] = std::move(text);
  select();
}

void Translator::Parts::select() {
  in_use.clear();
  const auto use_first = [this](const auto& matches) {
    for (std::size_t i = 0; i < catalogues.size(); ++i) {
      if (matches(catalogues[i].language.code)) return in_use.push_back(i);
    }
  };
  for (const std::string& whole : {wanted, system}) {
    if (!in_use.empty() || whole.empty()) continue;
    std::string tag = whole;
    for (;; tag.erase(tag.rfind('-'))) {
      use_first([&](const std::string& code) { return code == tag; });
      if (tag.find('-') == tag.npos) break;
    }
    // Another region's is nearer than English.
    if (in_use.empty())
      use_first([&](const std::string& code) { return code.starts_with(tag + '-'); });
  }
  in_use.push_back(0);
  for (const std::size_t index : in_use) catalogues[index].read_built_in();
  current = catalogues[in_use.front()].language.code;
  if (on_change) on_change();
}

std::string_view Translator::Parts::look_up(const std::string& english) const {
  for (const std::size_t index : in_use) {
    const auto& strings = catalogues[index].strings;
    if (const auto found = strings.find(english); found != strings.end()) return found->second;
  }
  return english;
}

Translator::Translator(std::string_view system_language) : parts_(std::make_unique<Parts>()) {
  parts_->system = detail::tidy_language_tag(system_language);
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

void Translator::set_language(std::string_view code) {
  parts_->wanted = detail::tidy_language_tag(code);
  parts_->select();
  if (parts_->on_chosen) parts_->on_chosen(parts_->wanted);
}

std::string Translator::translate(const Text& text) const { return fill(text, parts_.get()); }

std::string Translator::in_english(const Text& text) { return fill(text, nullptr); }

std::string Translator::fill(const Text& text, const Parts* parts) {
  std::string_view rest =
      parts && !text.verbatim_ ? parts->look_up(text.source_) : std::string_view(text.source_);
  std::string filled;
  for (auto found = detail::next_placeholder(rest); !found.empty();
       found = detail::next_placeholder(rest)) {
    filled += rest.substr(0, found.data() - rest.data());
    rest.remove_prefix(found.data() + found.size() - rest.data());
    const auto name =
        std::find(text.names_.begin(), text.names_.end(), found.substr(1, found.size() - 2));
    if (name == text.names_.end()) {
      filled += found;
    } else {
      filled += fill(text.values_[name - text.names_.begin()], parts);
    }
  }
  return filled += rest;
}

}  // namespace entracte::ui
