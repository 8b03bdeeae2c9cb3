#if !defined(ENTRACTE_FONTCONFIG) && !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include "graphics/text/font_catalog.hpp"

namespace entracte::detail {

std::unique_ptr<FontCatalog> FontCatalog::open(FreeType& /*library*/) {
  struct Empty final : FontCatalog {
    Face* find(char32_t /*character*/, bool /*bold*/, const std::string& /*han*/) override {
      return nullptr;
    }
  };
  return std::make_unique<Empty>();
}

}  // namespace entracte::detail

#endif
