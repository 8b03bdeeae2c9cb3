#pragma once

#include <memory>
#include <string>

#include "graphics/text/face.hpp"

namespace entracte::detail {

/// The fonts that are installed, as the system lists them. Each system has a file of its own.
class FontCatalog {
 public:
  /// It may take seconds, and may be called on any thread.
  static std::unique_ptr<FontCatalog> open(FreeType& library);
  virtual ~FontCatalog() = default;

  /// The best face that has the character, or null. It lasts as long as the catalogue. `han` says
  /// which forms of the Han characters to prefer: "ja", "ko", "zh-cn", "zh-tw" or "zh-hk".
  virtual Face* find(char32_t character, bool bold, const std::string& han) = 0;
};

}  // namespace entracte::detail
