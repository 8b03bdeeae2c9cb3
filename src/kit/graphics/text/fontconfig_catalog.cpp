#ifdef ENTRACTE_FONTCONFIG

#include <fontconfig/fontconfig.h>

#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "graphics/text/font_catalog.hpp"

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

class FontconfigCatalog final : public FontCatalog {
 public:
  explicit FontconfigCatalog(FreeType& library) : library_(library) {}

  Face* find(char32_t character, bool bold, const std::string& han) override {
    for (const FcPattern* font : ranked(bold, han)) {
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

 private:
  struct Ranking {
    Owned<FcFontSet> set{nullptr, FcFontSetDestroy};
    std::vector<FcPattern*> fonts;
  };

  const std::vector<FcPattern*>& ranked(bool bold, const std::string& han) {
    Ranking& ranking = rankings_[{han, bold}];
    if (ranking.set || !config_) return ranking.fonts;

    const Owned<FcPattern> wish(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(wish.get(), FC_FAMILY, fc_text("sans-serif"));
    FcPatternAddString(wish.get(), FC_LANG, fc_text(han.c_str()));
    FcPatternAddInteger(wish.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultMatch;
    ranking.set.reset(FcFontSort(config_.get(), wish.get(), FcFalse, nullptr, &result));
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

  FreeType& library_;
  Owned<FcConfig> config_{FcInitLoadConfigAndFonts(), FcConfigDestroy};
  std::map<std::pair<std::string, bool>, Ranking> rankings_;
  std::map<std::tuple<std::string, int, bool>, std::unique_ptr<Face>> faces_;
};

}  // namespace

std::unique_ptr<FontCatalog> FontCatalog::open(FreeType& library) {
  return std::make_unique<FontconfigCatalog>(library);
}

}  // namespace entracte::detail

#endif
