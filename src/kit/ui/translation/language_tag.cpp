#include "ui/translation/language_tag.hpp"

#include <algorithm>
#include <utility>

#include "storage/files/text.hpp"
#include "ui/translation/word_lists.hpp"

namespace entracte::detail {
namespace {

constexpr std::pair<std::string_view, std::string_view> language_aliases[] = {
    {"iw", "he"},  {"in", "id"},  {"ji", "yi"},  {"jw", "jv"},  {"mo", "ro"},  {"tl", "fil"},
    {"no", "nb"},  {"sh", "sr"},  {"cmn", "zh"}, {"arb", "ar"}, {"pes", "fa"}, {"zsm", "ms"},
    {"swh", "sw"}, {"ekk", "et"}, {"lvs", "lv"}, {"eng", "en"}, {"deu", "de"}, {"ger", "de"},
    {"fra", "fr"}, {"fre", "fr"}, {"spa", "es"}, {"por", "pt"}, {"rus", "ru"}, {"zho", "zh"},
    {"chi", "zh"}, {"jpn", "ja"}, {"ara", "ar"}, {"kor", "ko"}, {"ita", "it"}};

// Those who read the first can read the second, for want of better.
constexpr std::pair<std::string_view, std::string_view> neighbours[] = {
    {"nn", "nb"}, {"nb", "nn"}, {"gsw", "de"}, {"yue", "zh"}};

std::string_view usual_script(std::string_view language, std::string_view region) {
  if (language == "zh") return is_among(region, "TW HK MO") ? "Hant" : "Hans";
  if (language == "yue") return region == "CN" ? "Hans" : "Hant";
  if (language == "sr") return is_among(region, "ME RO TR") ? "Latn" : "Cyrl";
  if (language == "pa") return region == "PK" ? "Arab" : "Guru";
  if (is_among(language, "az uz bs ms ha ku")) return is_among(region, "IR AF") ? "Arab" : "Latn";
  if (is_among(language, "kk mn")) return "Cyrl";
  if (is_among(language, "ar fa ur ps sd ug ckb ks")) return "Arab";
  if (is_among(language, "he yi")) return "Hebr";
  return language == "dv" ? "Thaa" : language == "syr" ? "Syrc" : "";
}

std::string_view region_or_usual(const LanguageTag& tag) {
  if (!tag.region.empty()) return tag.region;
  if (tag.language == "zh") return tag.script == "Hant" ? "TW" : "CN";
  if (tag.language == "pt") return "BR";
  return tag.language == "es" ? "ES" : tag.language == "en" ? "US" : "";
}

// Four languages have two families of regions. The others have 0.
int family_of(const LanguageTag& tag) {
  const std::string_view region = region_or_usual(tag);
  if (tag.language == "en") return is_among(region, "US CA PH PR GU AS MH MP UM VI") ? 1 : 2;
  if (tag.language == "es") return is_among(region, "ES EA IC GQ PH") ? 1 : 2;
  if (tag.language == "pt") return region == "BR" ? 1 : 2;
  if (tag.language == "zh") return is_among(region, "HK MO") ? 1 : 2;
  return 0;
}

bool scripts_agree(const LanguageTag& a, const LanguageTag& b) {
  return a.script == b.script || a.script.empty() || b.script.empty();
}

}  // namespace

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

LanguageTag::LanguageTag(std::string_view tag) {
  const auto next = [&tag] { return tag.substr(0, tag.find('-')); };
  const auto take = [&] {
    const std::string_view part = next();
    tag.remove_prefix(std::min(part.size() + 1, tag.size()));
    return part;
  };
  language = take();
  if (next().size() == 4 && tag[0] >= 'A') script = take();
  if (next().size() == 2 || (next().size() == 3 && tag[0] <= '9')) region = take();
  rest = tag;

  if (language == "sh" && script.empty()) script = "Latn";
  for (const auto& [alias, name] : language_aliases) {
    if (language == alias) language = name;
  }
  if (region == "UK") region = "GB";
  if (script.empty()) script = usual_script(language, region);
}

bool LanguageTag::is_right_to_left() const {
  return is_among(script, "Arab Hebr Thaa Syrc Nkoo Adlm");
}

int closeness(const std::string& wanted, const std::string& offered) {
  if (wanted == offered) return 100;
  const LanguageTag reader(wanted);
  const LanguageTag text(offered);
  // A special form, such as en-x-pirate, is only for those who ask for it.
  if (!scripts_agree(reader, text) || (!text.rest.empty() && text.rest != reader.rest)) return 0;
  if (reader.language != text.language) {
    const std::pair<std::string_view, std::string_view> both(reader.language, text.language);
    return std::ranges::count(neighbours, both) > 0 ? 10 : 0;
  }
  int score = text.rest.empty() ? 20 : 60;
  if (family_of(reader) == family_of(text)) score += 10;
  if (!text.region.empty() && text.region == reader.region) score += 8;
  if (region_or_usual(text) == region_or_usual(reader)) score += 8;
  // Of other regions, one that stands for its family comes first.
  if (text.region.empty()) score += 4;
  if (family_of(text) != 0 && is_among(text.region, "419 001 GB PT")) score += 2;
  return score;
}

bool is_same_language(const std::string& a, const std::string& b) {
  const LanguageTag one(a);
  const LanguageTag other(b);
  return one.language == other.language && scripts_agree(one, other) && one.rest == other.rest &&
         region_or_usual(one) == region_or_usual(other);
}

std::string_view english_date_pattern(const std::string& tag) {
  const std::string region = LanguageTag(tag).region;
  if (region.empty() || is_among(region, "CA CN HU IR JP KR LT MN SE TW ZA"))
    return "{year}-{month}-{day}";
  return is_among(region, "US PH PR GU AS MH MP UM VI") ? "{month}/{day}/{year}"
                                                        : "{day}/{month}/{year}";
}

}  // namespace entracte::detail
