#pragma once

#include <entracte/graphics/text.hpp>

#include <atomic>
#include <memory>
#include <string>

namespace entracte::detail {

struct FontData {
  std::string regular;
  std::string bold;
  std::string error;
  int dots_per_em = 0;
  mutable std::atomic<bool> error_printed = false;

  /// Null for the built-in font.
  static const std::shared_ptr<const FontData>& of(const Font& font) { return font.data_; }
  static Font wrap(std::shared_ptr<const FontData> data) {
    Font font;
    font.data_ = std::move(data);
    return font;
  }
};

}  // namespace entracte::detail
