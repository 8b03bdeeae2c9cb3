#ifdef __EMSCRIPTEN__

#include <emscripten.h>

#include <map>
#include <tuple>

#include "graphics/text/font_catalog.hpp"

// clang-format off
EM_JS_DEPS(entracte_fonts, "$UTF8ToString");
EM_JS(std::size_t, entracte_fonts_make, (char32_t character, bool bold, const char* han), { return entracteFonts.make(character, !!bold, UTF8ToString(han)); });
EM_JS(void, entracte_fonts_take, (char* to), { HEAPU8.set(entracteFonts.made(), to); });
// clang-format on

namespace entracte::detail {
namespace {

/// A font of its own for each character, which `browser_catalog.js` makes.
class BrowserCatalog final : public FontCatalog {
 public:
  explicit BrowserCatalog(FreeType& library) : library_(library) {}

  Face* find(char32_t character, bool bold, const std::string& han) override {
    const auto [place, is_new] = fonts_.try_emplace({character, bold, han});
    auto& [bytes, face] = place->second;
    if (!is_new) return face.get();
    bytes.resize(entracte_fonts_make(character, bold, han.c_str()));
    entracte_fonts_take(bytes.data());
    face = Face::from_bytes(library_, bytes, Face::Weight::bold_as_drawn);
    return face.get();
  }

 private:
  struct Traced {
    std::string bytes;
    std::unique_ptr<Face> face;
  };

  FreeType& library_;
  std::map<std::tuple<char32_t, bool, std::string>, Traced> fonts_;
};

}  // namespace

std::unique_ptr<FontCatalog> FontCatalog::open(FreeType& library) {
  return std::make_unique<BrowserCatalog>(library);
}

}  // namespace entracte::detail

#endif
