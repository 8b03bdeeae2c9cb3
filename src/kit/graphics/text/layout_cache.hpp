#pragma once

#include <entracte/graphics/canvas.hpp>

#include <string>
#include <unordered_map>

#include "graphics/text/layout.hpp"

namespace entracte::detail {

/// Remembers layouts by content, so that unchanged text is shaped once. Those in use stay; the rest
/// go when the cache passes its budget.
class LayoutCache {
 public:
  explicit LayoutCache(DrawStats& stats) : stats_(stats) {}

  /// The layout is good until the next call.
  const TextLayout& find(std::string_view text, const Font& font, const LayoutOptions& options);
  void set_language(std::string_view tag);
  void prepare_system_fonts() { faces_.prepare_system_fonts(); }
  void next_frame();
  InlinePictures& pictures() { return pictures_; }
  /// Roughly how much memory it holds.
  std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    std::string text;
    const FontData* font = nullptr;
    LayoutOptions options;
    TextLayout layout;
    std::size_t bytes = 0;
    std::uint64_t last_used = 0;
  };

  const TextLayout& find_exactly(std::string_view text, const Font& font,
                                 const LayoutOptions& options);
  void make_room();
  void clear();

  static constexpr std::size_t usual_budget = std::size_t{512} << 10;
  static constexpr std::size_t hard_budget = std::size_t{16} << 20;

  DrawStats& stats_;
  Typefaces faces_;
  InlinePictures pictures_;
  std::string language_ = "en";
  std::unordered_map<std::size_t, Entry> entries_;
  std::size_t bytes_ = 0;
  std::size_t budget_ = usual_budget;
  std::uint64_t frame_ = 0;
};

}  // namespace entracte::detail
