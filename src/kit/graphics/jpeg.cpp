// This copy of stb is private to the file, so a game's own shares no symbol or setting with it.
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

#include <cstdint>
#include <memory>

#include "graphics/image_files.hpp"

namespace entracte::detail {
namespace {

/// Zero if it lies past the end.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size, bool big_endian) {
  if (at > bytes.size() || size > bytes.size() - at) return 0;
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size; ++i) {
    value = value << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : size - 1 - i)]);
  }
  return value;
}

/// The TIFF structure in a file's EXIF segment, or nothing.
std::string_view find_exif(std::string_view jpeg) {
  constexpr std::string_view name("Exif\0", 5);
  constexpr std::uint32_t exif_marker = 0xFFE1;
  constexpr std::uint32_t start_of_scan = 0xFFDA;
  for (std::size_t at = 2; at + 10 < jpeg.size();) {
    const std::uint32_t marker = number_at(jpeg, at, 2, true);
    const std::uint32_t size = number_at(jpeg, at + 2, 2, true);
    if (marker < 0xFF00 || marker == start_of_scan) break;
    if (marker == exif_marker && size > 8 && jpeg.substr(at + 4).starts_with(name)) {
      return jpeg.substr(at + 10, size - 8);
    }
    at += marker == 0xFFFF ? 1 : 2 + size;  // 0xFF may pad the space before a marker.
  }
  return {};
}

/// From 1, which is upright, to 8.
std::uint32_t exif_orientation(std::string_view tiff) {
  constexpr std::uint32_t orientation_tag = 0x112;
  const auto number = [&](std::size_t at, std::size_t size) {
    return number_at(tiff, at, size, tiff.starts_with("MM"));
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t i = 0; i < number(directory, 2); ++i) {
    const std::size_t entry = directory + 2 + 12 * i;
    const std::uint32_t value = number(entry + 8, 2);
    if (number(entry, 2) == orientation_tag && value >= 1 && value <= 8) return value;
  }
  return 1;
}

Image failed_jpeg() {
  const std::string reason = stbi_failure_reason() ? stbi_failure_reason() : "";
  if (reason == "outofmem") return failed_image(image_out_of_memory);
  return failed_image("it is damaged or cut short (" + reason + ")");
}

}  // namespace

Image decode_jpeg(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (!stbi_info_from_memory(data, size, &width, &height, nullptr)) return failed_jpeg();

  const std::uint32_t orientation = exif_orientation(find_exif(bytes));
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image = transposed ? Image(height, width) : Image(width, height);
  if (!image) return image;
  const std::unique_ptr<stbi_uc, void (*)(void*)> stored(
      stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
  if (!stored) return failed_jpeg();

  const std::span<Color> pixels = image.edit();
  const stbi_uc* next = stored.get();
  for (int row = 0; row < height; ++row) {
    const std::size_t y = from_bottom ? height - 1 - row : row;
    for (int column = 0; column < width; ++column, next += 4) {
      const std::size_t x = from_right ? width - 1 - column : column;
      pixels[transposed ? x * height + y : y * width + x] = {next[0], next[1], next[2], 255};
    }
  }
  return image;
}

}  // namespace entracte::detail
