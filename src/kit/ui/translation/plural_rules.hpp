#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "ui/translation/language_tag.hpp"

namespace entracte::detail {

/// "zero", "one", "two", "few", "many" or "other", by the Unicode CLDR's rules for whole numbers.
std::string_view plural_form(const LanguageTag& tag, std::int64_t count);

/// The forms that numbers below a million have in that language, in that order, and "other".
std::vector<std::string_view> plural_forms(const LanguageTag& tag);

inline constexpr std::string_view all_plural_forms = "zero one two few many other";

}  // namespace entracte::detail
