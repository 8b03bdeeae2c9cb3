#include "graphics/text/typefaces.hpp"

#include <algorithm>
#include <stdexcept>

#include "app/characters.hpp"

namespace entracte::embedded {
std::string_view regular_font();
std::string_view bold_font();
/// Font files, each after its size in four bytes with the lowest first.
std::string_view fallback_fonts();
}  // namespace entracte::embedded

namespace entracte::detail {

Face* Typefaces::open(Family& family, std::string_view regular, std::string_view heavy, bool bold) {
  auto& face = family.weights[bold];
  if (!face) {
    face = bold && !heavy.empty() ? Face::from_bytes(library_, heavy, Face::Weight::bold_as_drawn)
                                  : Face::from_bytes(library_, regular, Face::weight_for(bold));
    if (face && family.data) face->dots_per_em = family.data->dots_per_em;
  }
  return face.get();
}

Face& Typefaces::primary(const Font& font, bool bold) {
  if (const auto& data = FontData::of(font)) {
    auto family = std::ranges::find(families_, data, &Family::data);
    if (family == families_.end()) family = families_.insert(family, {data, {}});
    if (Face* face = open(*family, data->regular, data->bold, bold)) return *face;
    if (!data->error_printed.exchange(true)) {
      print_message(data->error);
    }
  }
  Face* face = open(built_in_, embedded::regular_font(), embedded::bold_font(), bold);
  if (!face) {
    throw std::runtime_error(
        "entracte: the built-in font is unreadable. Build with ENTRACTE_FONT naming a TrueType or "
        "OpenType file.");
  }
  return *face;
}

Face* Typefaces::shipped_with(char32_t character, bool bold) {
  std::string_view fonts = embedded::fallback_fonts();
  for (std::size_t i = 0; !fonts.empty(); ++i) {
    std::size_t size = 0;
    for (const std::size_t at : {3U, 2U, 1U, 0U}) {
      size = size << 8 | static_cast<unsigned char>(fonts[at]);
    }
    if (i == shipped_.size()) shipped_.emplace_back();
    Face* const face = open(shipped_[i], fonts.substr(4, size), {}, bold);
    if (face && face->has(character)) return face;
    fonts.remove_prefix(4 + size);
  }
  return nullptr;
}

Face& Typefaces::covering(char32_t character, Face& primary, bool bold) {
  if (primary.has(character)) return primary;
  if (Face& built_in = this->primary({}, bold); built_in.has(character)) return built_in;
  if (Face* shipped = shipped_with(character, bold)) return *shipped;
  Face* other = system_.find(character, bold);
  return other ? *other : primary;
}

bool Typefaces::close_unused() {
  const auto unused = [](const Family& family) { return family.data.use_count() == 1; };
  for (Family& family : families_) {
    if (unused(family)) family.weights = {};  // Before their bytes go.
  }
  return std::erase_if(families_, unused) > 0;
}

}  // namespace entracte::detail
