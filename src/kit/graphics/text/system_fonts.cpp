#include "graphics/text/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <span>
#include <vector>

namespace entracte::detail {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

const char* property(const FcPattern* font, const char* name) {
  FcChar8* text = nullptr;
  return FcPatternGetString(font, name, 0, &text) == FcResultMatch ? reinterpret_cast<char*>(text)
                                                                   : "";
}

bool has_flag(const FcPattern* font, const char* name) {
  FcBool flag = FcFalse;
  return FcPatternGetBool(font, name, 0, &flag) == FcResultMatch && flag;
}

bool is_noto_sans(const FcPattern* font) {
  const std::string_view family = property(font, FC_FAMILY);
  return family.starts_with("Noto Sans") && family.find("Mono") == family.npos &&
         family.find("Math") == family.npos;
}

/// Which forms of the Han characters to prefer, as Fontconfig names them.
const char* han_language(std::string tag) {
  for (char& c : tag) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const auto names = [&](const char* part) { return tag.find(part, 2) != std::string::npos; };
  if (tag.starts_with("ko")) return "ko";
  if (!tag.starts_with("zh")) return "ja";
  if (names("hk")) return "zh-hk";
  return names("tw") || names("hant") ? "zh-tw" : "zh-cn";
}

}  // namespace

struct SystemFonts::Catalog {
  struct Ranking {
    Owned<FcFontSet> set{nullptr, FcFontSetDestroy};
    std::vector<FcPattern*> fonts;
  };

  const std::vector<FcPattern*>& ranked(bool bold, const std::string& language) {
    Ranking& ranking = rankings[bold];
    if (ranking.set || !config) return ranking.fonts;

    const Owned<FcPattern> wish(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(wish.get(), FC_FAMILY, fc_text("sans-serif"));
    FcPatternAddString(wish.get(), FC_LANG, fc_text(han_language(language)));
    FcPatternAddInteger(wish.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultMatch;
    ranking.set.reset(FcFontSort(config.get(), wish.get(), FcFalse, nullptr, &result));
    if (!ranking.set) return ranking.fonts;

    // Noto Sans first: its scripts are drawn to go together, and it is the same on every system.
    // Colour fonts last, since only their plain outlines are drawn.
    for (const int turn : {0, 1, 2}) {
      for (FcPattern* font : std::span(ranking.set->fonts, ranking.set->nfont)) {
        const int rank = has_flag(font, FC_COLOR) ? 2 : is_noto_sans(font) ? 0 : 1;
        if (rank == turn && has_flag(font, FC_OUTLINE)) ranking.fonts.push_back(font);
      }
    }
    return ranking.fonts;
  }

  Owned<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
  std::array<Ranking, 2> rankings;
};

SystemFonts::SystemFonts(FreeType& library) : library_(library) {}
SystemFonts::~SystemFonts() = default;

void SystemFonts::prepare() {
  if (catalog_ || coming_.valid()) return;
  coming_ = std::async(std::launch::async | std::launch::deferred,
                       [] { return std::make_unique<Catalog>(); });
}

void SystemFonts::set_language(std::string_view tag) {
  language_ = tag;
  found_ = {};
  if (catalog_) catalog_->rankings = {};
}

Face* SystemFonts::find(char32_t character, bool bold) {
  constexpr std::size_t most_remembered = 20'000;
  auto& found = found_[bold];
  if (const auto known = found.find(character); known != found.end()) return known->second;
  if (found.size() >= most_remembered) found.clear();
  return found[character] = search(character, bold);
}

Face* SystemFonts::search(char32_t character, bool bold) {
  if (!catalog_) catalog_ = coming_.valid() ? coming_.get() : std::make_unique<Catalog>();
  for (const FcPattern* font : catalog_->ranked(bold, language_)) {
    FcCharSet* characters = nullptr;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch) continue;
    if (!FcCharSetHasChar(characters, character)) continue;

    const char* path = property(font, FC_FILE);
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    const auto [entry, is_new] = faces_.try_emplace({path, index, bold});
    if (is_new) entry->second = Face::from_file(library_, path, index, Face::weight_for(bold));
    if (entry->second && entry->second->has(character)) return entry->second.get();
  }
  return nullptr;
}

}  // namespace entracte::detail
