#pragma once

#include <entracte/graphics/image.hpp>

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "graphics/backend_names.hpp"

namespace entracte::detail {

struct ImageData {
  PixelSize size;
  /// Empty for a picture that exists only as a render target.
  std::vector<Color> pixels;
  /// Changes whenever the pixels may have.
  std::uint64_t version = 1;
  /// Every pixel counts as opaque, whatever its alpha.
  bool opaque = false;
  /// A transition made it, as it may in every frame, so it is uploaded just as it is.
  bool captured = false;
  std::string error;
  std::atomic<bool> error_printed = false;

  static const std::shared_ptr<ImageData>& of(const Image& image) { return image.data_; }
  static Image wrap(std::shared_ptr<ImageData> data) {
    Image image;
    image.data_ = std::move(data);
    return image;
  }
};

}  // namespace entracte::detail
