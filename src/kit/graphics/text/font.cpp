#include <algorithm>

#include <entracte/graphics/text.hpp>

#include "graphics/text/face.hpp"
#include "graphics/text/font_data.hpp"
#include "graphics/text/pixel_font.hpp"
#include "os/os.hpp"

namespace entracte {
namespace {

using detail::FontData;

constexpr std::size_t max_font_file = std::size_t{128} << 20;
constexpr const char* not_a_font = "it is not a TrueType or OpenType font with outlines";

bool is_font(std::string_view bytes) {
  detail::FreeType library;
  return detail::Face::from_bytes(library, bytes, detail::Face::Weight::regular) != nullptr;
}

Font make_font(std::string regular, std::string bold, std::string error) {
  auto data = std::make_shared<FontData>();
  data->regular = std::move(regular);
  data->bold = std::move(bold);
  data->error = std::move(error);
  return FontData::wrap(std::move(data));
}

/// Returns what went wrong.
std::string read_font(std::string_view path, std::string& bytes) {
  auto file = os::read_file(os::path_from_utf8(path), max_font_file);
  bytes = std::move(file.bytes);
  if (!file.error && is_font(bytes)) return {};
  return "cannot load the font " + std::string(path) + ": " +
         (file.error ? file.error.message() : not_a_font);
}

}  // namespace

Font Font::load(std::string_view path, std::string_view bold_path) {
  std::string regular;
  std::string bold;
  std::string error = read_font(path, regular);
  if (error.empty() && !bold_path.empty()) error = read_font(bold_path, bold);
  if (!error.empty()) return make_font({}, {}, std::move(error));
  return make_font(std::move(regular), std::move(bold), {});
}

Font Font::decode(std::string_view bytes, std::string_view bold_bytes) {
  if (!is_font(bytes) || (!bold_bytes.empty() && !is_font(bold_bytes))) {
    return make_font({}, {}, std::string("cannot use the font: ") + not_a_font);
  }
  return make_font(std::string(bytes), std::string(bold_bytes), {});
}

Font Font::from_pixels(const Image& picture, const PixelSheet& sheet) {
  std::string error;
  std::string file = detail::trace_pixel_font(picture, sheet, error);
  if (!error.empty()) return make_font({}, {}, "cannot make the pixel font: " + error);
  return make_font(std::move(file), {}, {}).pixelated(detail::dots_in_em(sheet));
}

Font Font::pixelated(int dots_per_em) const {
  if (!data_ || !*this) return *this;
  auto data = std::make_shared<FontData>();
  data->regular = data_->regular;
  data->bold = data_->bold.empty() ? data_->regular : data_->bold;
  data->dots_per_em = std::clamp(dots_per_em, 0, detail::largest_pixel_cell);
  return FontData::wrap(std::move(data));
}

int Font::dots_per_em() const { return data_ ? data_->dots_per_em : 0; }

std::string_view Font::error() const { return data_ ? data_->error : std::string_view(); }

}  // namespace entracte
