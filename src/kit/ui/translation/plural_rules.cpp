// ICU has these rules too, but only with megabytes of data that a shipped game would have to carry.
#include "ui/translation/plural_rules.hpp"

#include "ui/translation/word_lists.hpp"

namespace entracte::detail {
namespace {

using Count = std::uint64_t;

bool is_within(Count n, Count low, Count high) { return n >= low && n <= high; }
bool ends_in_one(Count n) { return n % 10 == 1 && n % 100 != 11; }
bool ends_in_few(Count n) { return is_within(n % 10, 2, 4) && !is_within(n % 100, 12, 14); }
bool is_millions(Count n) { return n != 0 && n % 1'000'000 == 0; }

struct PluralRule {
  std::string_view languages;
  const char* (*form)(Count n);
};

// clang-format off
constexpr PluralRule plural_rules[] = {
    {"bm bo dz id ig ii ja jbo jv kde kea km ko lkt lo ms my nqo osa sah ses sg su th to tpi vi wo "
     "yo yue zh", [](Count) { return "other"; }},
    {"ak am as bho bn doi fa ff gu guw hi hy kab kn ln mg nso pa pcm si ti wa zu",
     [](Count n) { return n <= 1 ? "one" : "other"; }},
    {"fr pt", [](Count n) { return n <= 1 ? "one" : is_millions(n) ? "many" : "other"; }},
    {"ca es it vec", [](Count n) { return n == 1 ? "one" : is_millions(n) ? "many" : "other"; }},
    {"is mk", [](Count n) { return ends_in_one(n) ? "one" : "other"; }},
    {"ceb fil", [](Count n) { return n % 10 == 4 || n % 10 == 6 || n % 10 == 9 ? "other" : "one"; }},
    {"tzm", [](Count n) { return n <= 1 || is_within(n, 11, 99) ? "one" : "other"; }},
    {"ksh lag", [](Count n) { return n == 0 ? "zero" : n == 1 ? "one" : "other"; }},
    {"he iu naq sat se sma smi smj smn sms",
     [](Count n) { return n == 1 ? "one" : n == 2 ? "two" : "other"; }},
    {"lv prg", [](Count n) {
       return n % 10 == 0 || is_within(n % 100, 11, 19) ? "zero" : ends_in_one(n) ? "one" : "other"; }},
    {"shi", [](Count n) { return n <= 1 ? "one" : n <= 10 ? "few" : "other"; }},
    {"ro", [](Count n) { return n == 1 ? "one" : n == 0 || is_within(n % 100, 1, 19) ? "few" : "other"; }},
    {"bs hr sr", [](Count n) { return ends_in_one(n) ? "one" : ends_in_few(n) ? "few" : "other"; }},
    {"be ru uk", [](Count n) { return ends_in_one(n) ? "one" : ends_in_few(n) ? "few" : "many"; }},
    {"pl", [](Count n) { return n == 1 ? "one" : ends_in_few(n) ? "few" : "many"; }},
    {"cs sk", [](Count n) { return n == 1 ? "one" : is_within(n, 2, 4) ? "few" : "other"; }},
    {"lt", [](Count n) {
       return n % 10 == 0 || is_within(n % 100, 11, 19) ? "other" : n % 10 == 1 ? "one" : "few"; }},
    {"dsb hsb sl", [](Count n) {
       return n % 100 == 1 ? "one" : n % 100 == 2 ? "two" : is_within(n % 100, 3, 4) ? "few" : "other"; }},
    {"gd", [](Count n) {
       return n == 1 || n == 11 ? "one" : n == 2 || n == 12 ? "two" : is_within(n, 3, 19) ? "few" : "other"; }},
    {"ga", [](Count n) {
       return n == 1 ? "one" : n == 2 ? "two" : is_within(n, 3, 6) ? "few" : is_within(n, 7, 10) ? "many" : "other"; }},
    {"gv", [](Count n) { return n % 10 == 1 ? "one" : n % 10 == 2 ? "two" : n % 20 == 0 ? "few" : "other"; }},
    {"mt", [](Count n) {
       if (n == 1 || n == 2) return n == 1 ? "one" : "two";
       return n == 0 || is_within(n % 100, 3, 10) ? "few" : is_within(n % 100, 11, 19) ? "many" : "other"; }},
    {"ar ars", [](Count n) {
       if (n <= 2) return n == 0 ? "zero" : n == 1 ? "one" : "two";
       return is_within(n % 100, 3, 10) ? "few" : n % 100 >= 11 ? "many" : "other"; }},
    {"cy", [](Count n) {
       if (n <= 2) return n == 0 ? "zero" : n == 1 ? "one" : "two";
       return n == 3 ? "few" : n == 6 ? "many" : "other"; }},
    {"br", [](Count n) {
       if (const Count tens = n % 100 / 10; tens == 1 || tens == 7 || tens == 9) return "other";
       if (n % 10 == 1 || n % 10 == 2) return n % 10 == 1 ? "one" : "two";
       return n % 10 == 3 || n % 10 == 4 || n % 10 == 9 ? "few" : is_millions(n) ? "many" : "other"; }},
    {"kw", [](Count n) {
       if (n <= 1) return n == 0 ? "zero" : "one";
       const Count tail = n % 100'000;
       const bool round = n % 1000 == 0 && tail != 0 && (tail <= 20'000 || tail % 20'000 == 0);
       if (n % 20 == 2 || round || n % 1'000'000 == 100'000) return "two";
       return n % 20 == 3 ? "few" : n % 20 == 1 ? "many" : "other"; }},
};
// clang-format on

}  // namespace

std::string_view plural_form(const LanguageTag& tag, std::int64_t count) {
  const Count n = count < 0 ? 0 - static_cast<Count>(count) : static_cast<Count>(count);
  // Outside Brazil, Portuguese counts as Spanish does.
  const bool is_european = tag.language == "pt" && !tag.region.empty() && tag.region != "BR";
  for (const PluralRule& rule : plural_rules) {
    if (is_among(is_european ? "es" : tag.language.c_str(), rule.languages)) return rule.form(n);
  }
  return n == 1 ? "one" : "other";
}

std::vector<std::string_view> plural_forms(const LanguageTag& tag) {
  std::vector<std::string_view> forms;
  for (const std::string_view form : {"zero", "one", "two", "few", "many"}) {
    int count = 0;
    while (count < 200 && plural_form(tag, count) != form) ++count;
    if (count < 200) forms.push_back(form);
  }
  forms.emplace_back("other");
  return forms;
}

}  // namespace entracte::detail
