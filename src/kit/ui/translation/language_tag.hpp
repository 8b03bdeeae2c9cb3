#pragma once

#include <string>
#include <string_view>

/// Language tags, and which of them serves a reader. The aliases, scripts and groups of regions are
/// facts from the Unicode CLDR.
namespace entracte::detail {

/// "pt-BR" for "PT_br.UTF-8", and nothing for what is not a language tag.
std::string tidy_language_tag(std::string_view text);

/// A tidy tag, with its aliases resolved and its usual script filled in.
struct LanguageTag {
  explicit LanguageTag(std::string_view tag);

  bool is_right_to_left() const;

  std::string language;
  std::string script;  ///< Empty where it tells nothing.
  std::string region;
  std::string rest;  ///< Variants and extensions.
};

/// How well a catalogue in `offered` serves one who asks for `wanted`: more is better, and 0 is not
/// at all. Both are tidy.
int closeness(const std::string& wanted, const std::string& offered);

/// Whether they are two names for one language, as "zh-CN" and "zh-Hans" are.
bool is_same_language(const std::string& a, const std::string& b);

/// How English shows a date to someone from the region of that tag.
std::string_view english_date_pattern(const std::string& tag);

}  // namespace entracte::detail
