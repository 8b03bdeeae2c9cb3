#pragma once

#include <array>
#include <future>
#include <memory>
#include <string>
#include <unordered_map>

#include "graphics/text/font_catalog.hpp"

namespace entracte::detail {

/// Finds installed fonts for characters that a game's own fonts lack. Listing them takes a while,
/// so that waits until `prepare` or the first such character.
class SystemFonts {
 public:
  explicit SystemFonts(FreeType& library) : library_(library) {}

  /// Lists the fonts on another thread, if there can be one. Without Fontconfig's cache that takes
  /// seconds.
  void prepare();
  /// Null if no font has it. Faces last as long as this object.
  Face* find(char32_t character, bool bold);
  void set_language(std::string_view tag);

 private:
  FreeType& library_;
  std::string han_ = "ja";
  std::future<std::unique_ptr<FontCatalog>> coming_;
  std::unique_ptr<FontCatalog> catalog_;
  std::array<std::unordered_map<char32_t, Face*>, 2> found_;
};

}  // namespace entracte::detail
