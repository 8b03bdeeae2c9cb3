#include "storage/setting_values.hpp"

#include <algorithm>

#include "app/characters.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte::detail {
namespace {

using Words = std::vector<std::string>;

template <class T>
bool holds(const SettingSpec& spec) {
  return std::holds_alternative<T>(spec.fallback);
}

bool is_number(const SettingSpec& spec) { return holds<std::int64_t>(spec) || holds<double>(spec); }

std::optional<SettingValue> read_word(const SettingSpec& spec, const std::string& text) {
  if (is_allowed(spec, text)) return text;
  for (const std::string& choice : spec.choices) {
    if (same_folded(choice, trim_blanks(text))) return choice;
  }
  return {};
}

std::optional<SettingValue> read_words(const TomlDocument& document, const toml::node& node) {
  Words words;
  const auto add = [&](const toml::node& item) {
    const std::optional<std::string> word = read_text(document, item);
    if (word) words.push_back(*word);
    return word.has_value();
  };
  // `a, b` with neither brackets nor quotes may be one text or two.
  const bool read = node.is_array()
                        ? std::all_of(node.as_array()->begin(), node.as_array()->end(), add)
                        : document.bare_text(node).find(',') == std::string_view::npos && add(node);
  if (!read) return {};
  return words;
}

std::optional<SettingValue> read_any(const SettingSpec& spec, const TomlDocument& document,
                                     const toml::node& node) {
  if (holds<bool>(spec)) return read_bool(document, node);
  if (holds<std::int64_t>(spec)) return read_integer(document, node);
  if (holds<Words>(spec)) return read_words(document, node);
  if (holds<double>(spec)) {
    const std::optional<double> value = read_real(node);
    if (value && spec.single_precision) return static_cast<double>(static_cast<float>(*value));
    return value;
  }
  if (const auto text = read_text(document, node)) return read_word(spec, *text);
  if (spec.choices.empty() || !node.is_value()) return {};
  // The choices tell whether a # is part of the value.
  const std::string bare(document.bare_text(node));
  const auto with_comment = read_word(spec, bare + std::string(document.unclear_comment(node)));
  return with_comment ? with_comment : read_word(spec, bare);
}

std::string joined(const Words& words) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : ", ") + string_literal(word);
  return text;
}

}  // namespace

bool is_allowed(const SettingSpec& spec, const SettingValue& value) {
  if (value.index() != spec.fallback.index()) return false;
  if (is_number(spec)) return value >= spec.lowest && value <= spec.highest;
  return spec.choices.empty() || std::find(spec.choices.begin(), spec.choices.end(),
                                           std::get<std::string>(value)) != spec.choices.end();
}

std::optional<SettingValue> read_setting(const SettingSpec& spec, const TomlDocument& document,
                                         const toml::node& node) {
  std::optional<SettingValue> value = read_any(spec, document, node);
  if (value && !is_allowed(spec, *value)) value.reset();
  return value;
}

std::optional<SettingValue> nearest_allowed(const SettingSpec& spec, SettingValue value) {
  if (is_number(spec)) {
    if (value < spec.lowest) value = spec.lowest;
    if (value > spec.highest) value = spec.highest;
  }
  if (auto* text = std::get_if<std::string>(&value)) return read_word(spec, mend_utf8(*text));
  if (auto* words = std::get_if<Words>(&value)) {
    for (std::string& word : *words) word = mend_utf8(word);
  }
  if (!is_allowed(spec, value)) return {};
  return value;
}

std::string setting_literal(const SettingSpec& spec, const SettingValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&value)) {
    return real_literal(*real, spec.single_precision);
  }
  if (const auto* text = std::get_if<std::string>(&value)) return string_literal(*text);
  return "[" + joined(std::get<Words>(value)) + "]";
}

std::string describe_allowed(const SettingSpec& spec) {
  if (holds<bool>(spec)) return "true or false";
  if (holds<Words>(spec)) return "a list of texts in quotes";
  if (!spec.choices.empty()) return "one of " + joined(spec.choices);
  if (!is_number(spec)) return "a text in quotes";
  if (holds<double>(spec) &&
      std::get<double>(spec.lowest) <= std::numeric_limits<float>::lowest() &&
      std::get<double>(spec.highest) >= std::numeric_limits<float>::max()) {
    return "a number";
  }
  return std::string(holds<double>(spec) ? "a number" : "a whole number") + " from " +
         setting_literal(spec, spec.lowest) + " to " + setting_literal(spec, spec.highest);
}

}  // namespace entracte::detail
