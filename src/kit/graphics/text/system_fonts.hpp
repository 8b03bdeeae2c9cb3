#pragma once

#include <array>
#include <future>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "graphics/text/face.hpp"

namespace entracte::detail {

/// Finds installed fonts for characters that a game's own fonts lack. Fontconfig takes a while to
/// start, so it does not until `prepare` or the first such character.
class SystemFonts {
 public:
  explicit SystemFonts(FreeType& library);
  ~SystemFonts();

  /// Lists the fonts on another thread, if there can be one. Without Fontconfig's cache that takes
  /// seconds.
  void prepare();
  /// Null if no font has it. Faces last as long as this object.
  Face* find(char32_t character, bool bold);
  void set_language(std::string_view tag);

 private:
  struct Catalog;
  Face* search(char32_t character, bool bold);

  FreeType& library_;
  std::string language_;
  std::future<std::unique_ptr<Catalog>> coming_;
  std::unique_ptr<Catalog> catalog_;
  std::map<std::tuple<std::string, int, bool>, std::unique_ptr<Face>> faces_;
  std::array<std::unordered_map<char32_t, Face*>, 2> found_;
};

}  // namespace entracte::detail
