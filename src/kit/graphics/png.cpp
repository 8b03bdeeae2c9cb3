#include <spng.h>

#include <memory>

#include "graphics/image_files.hpp"

namespace entracte::detail {
namespace {

using PngContext = std::unique_ptr<spng_ctx, void (*)(spng_ctx*)>;

Image failed_png(int code) {
  if (code == SPNG_EMEM) return failed_image(image_out_of_memory);
  return failed_image(std::string("it is damaged or cut short (") + spng_strerror(code) + ")");
}

}  // namespace

Image decode_png(std::string_view bytes) {
  const PngContext png(spng_ctx_new(0), spng_ctx_free);
  if (!png) return failed_png(SPNG_EMEM);
  // By default a damaged chunk of transparency would be passed over.
  spng_set_crc_action(png.get(), SPNG_CRC_ERROR, SPNG_CRC_ERROR);
  spng_set_png_buffer(png.get(), bytes.data(), bytes.size());
  spng_ihdr header{};
  if (const int code = spng_get_ihdr(png.get(), &header)) return failed_png(code);

  Image image(static_cast<int>(header.width), static_cast<int>(header.height));
  if (!image) return image;
  const std::span<Color> pixels = image.edit();
  int code = spng_decode_image(png.get(), pixels.data(), pixels.size_bytes(), SPNG_FMT_RGBA8,
                               SPNG_DECODE_TRNS);
  if (code == 0) code = spng_decode_chunks(png.get());  // Checks the last checksums.
  return code == 0 ? image : failed_png(code);
}

std::string encode_png(const Image& image, PngEffort effort) {
  const PngContext png(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  std::string bytes;
  const auto append = [](spng_ctx* /*png*/, void* to, void* data, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return 0;
  };
  spng_ihdr header{};
  header.width = static_cast<std::uint32_t>(image.width());
  header.height = static_cast<std::uint32_t>(image.height());
  header.bit_depth = 8;
  header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  if (png && effort == PngEffort::quick) {
    spng_set_option(png.get(), SPNG_IMG_COMPRESSION_LEVEL, 1);
    spng_set_option(png.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
  }
  const bool written =
      png && spng_set_png_stream(png.get(), append, &bytes) == 0 &&
      spng_set_ihdr(png.get(), &header) == 0 &&
      spng_encode_image(png.get(), image.pixels().data(), image.pixels().size_bytes(), SPNG_FMT_PNG,
                        SPNG_ENCODE_FINALIZE) == 0;
  return written ? bytes : std::string();
}

}  // namespace entracte::detail
