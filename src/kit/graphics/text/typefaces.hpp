#pragma once

#include <array>
#include <memory>
#include <vector>

#include "graphics/text/font_data.hpp"
#include "graphics/text/system_fonts.hpp"

namespace entracte::detail {

/// The faces that one Canvas has opened.
class Typefaces {
 public:
  Face& primary(const Font& font, bool bold);
  /// The first that has the character of: `primary`, the built-in font, those that shipping
  /// has added, the system's fonts. `primary` if none has.
  Face& covering(char32_t character, Face& primary, bool bold);

  void prepare_system_fonts() { system_.prepare(); }
  void set_language(std::string_view tag) { system_.set_language(tag); }
  /// Closes the fonts that the game no longer holds. True if there were any.
  bool close_unused();

 private:
  struct Family {
    std::shared_ptr<const FontData> data;
    std::array<std::unique_ptr<Face>, 2> weights;
  };

  Face* open(Family& family, std::string_view regular, std::string_view heavy, bool bold);
  Face* shipped_with(char32_t character, bool bold);

  FreeType library_;
  SystemFonts system_{library_};
  Family built_in_;
  std::vector<Family> shipped_;
  std::vector<Family> families_;
};

}  // namespace entracte::detail
