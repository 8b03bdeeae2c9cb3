#pragma once

#include <entracte/graphics/image.hpp>

#include <string>
#include <string_view>

namespace entracte::detail {

inline constexpr const char* image_out_of_memory = "it is too large for the memory that is free";

/// An empty image whose `error()` is `why`.
Image failed_image(std::string why);

/// Each gives the picture, or an image with an error.
Image decode_png(std::string_view bytes);
Image decode_jpeg(std::string_view bytes);

enum class PngEffort : std::uint8_t { usual, quick };

/// Empty if memory ran out.
std::string encode_png(const Image& image, PngEffort effort = PngEffort::usual);

}  // namespace entracte::detail
