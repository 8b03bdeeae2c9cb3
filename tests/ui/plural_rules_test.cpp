#ifdef ENTRACTE_HAS_ICU_RULES

#include "ui/translation/plural_rules.hpp"

#include <gtest/gtest.h>
#include <unicode/uloc.h>
#include <unicode/upluralrules.h>

#include <array>
#include <set>
#include <string>

namespace entracte::testing::plural_rules_test {

TEST(Plurals, TheRulesAreThoseOfTheSystemsIcu) {
  std::set<std::string> tags{"pt-PT"};
  for (int i = 0; i < uloc_countAvailable(); ++i) {
    const std::string name = uloc_getAvailable(i);
    tags.insert(name.substr(0, name.find('_')));
  }
  int compared = 0;
  for (const std::string& tag : tags) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUPluralRulesPointer rules(
        uplrules_open(tag == "pt-PT" ? "pt_PT" : tag.c_str(), &status));
    const auto form_of = [&](std::int64_t count) {
      std::array<UChar, 16> word{};
      const int size =
          uplrules_select(rules.getAlias(), static_cast<double>(count), word.data(), 16, &status);
      return std::string(word.begin(), word.begin() + size);
    };
    // ICU says the same of a language that it has no rules for.
    const detail::LanguageTag ours(tag);
    if (form_of(1) == "other" && detail::plural_form(ours, 1) == "one") continue;
    ++compared;
    for (std::int64_t count = 0; count <= 3'000'000; count += count < 230       ? 1
                                                              : count < 1000    ? 770
                                                              : count < 100'000 ? 1000
                                                                                : 100'000) {
      ASSERT_EQ(detail::plural_form(ours, count), form_of(count)) << tag << ' ' << count;
    }
  }
  EXPECT_GT(compared, 150);
}

}  // namespace entracte::testing::plural_rules_test

#endif
