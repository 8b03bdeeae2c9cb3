#include "storage/setting_values.hpp"

#include <algorithm>

#include "app/characters.hpp"
#include "storage/toml_values.hpp"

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

std::optional<SettingValue> read_words(const toml::node& node) {
  if (node.is_string()) return Words{node.as_string()->get()};
  if (!node.is_array()) return {};
  Words words;
  for (const toml::node& item : *node.as_array()) {
    if (!item.is_string()) return {};
    words.push_back(item.as_string()->get());
  }
  return words;
}

std::optional<SettingValue> read_any(const SettingSpec& spec, const toml::node& node) {
  if (holds<bool>(spec)) return read_bool(node);
  if (holds<std::int64_t>(spec)) return read_integer(node);
  if (holds<Words>(spec)) return read_words(node);
  if (holds<double>(spec)) {
    const std::optional<double> value = read_real(node);
    if (value && spec.single_precision) return static_cast<double>(static_cast<float>(*value));
    return value;
  }
  if (node.is_string()) return read_word(spec, node.as_string()->get());
  if (node.is_integer() || node.is_boolean()) return read_word(spec, show_value(node));
  return {};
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

std::optional<SettingValue> read_setting(const SettingSpec& spec, const toml::node& node) {
  std::optional<SettingValue> value = read_any(spec, node);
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
