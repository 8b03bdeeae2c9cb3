#include "graphics/text/layout_cache.hpp"

#include <algorithm>

namespace entracte::detail {

const TextLayout& LayoutCache::find(std::string_view text, const Font& font,
                                    const LayoutOptions& options) {
  // A few bytes past the limit tell the layout that there is more.
  text = text.substr(0, max_text_bytes + 4);
  // Most text fits its box. It then has one layout, however the box changes.
  const TextLayout& free =
      find_exactly(text, font, {.bold = options.bold, .spacing = options.spacing});
  const bool fits =
      (options.max_width == 0 || free.width <= options.max_width) &&
      (options.max_lines == 0 || static_cast<int>(free.lines.size()) <= options.max_lines);
  return fits ? free : find_exactly(text, font, options);
}

const TextLayout& LayoutCache::find_exactly(std::string_view text, const Font& font,
                                            const LayoutOptions& options) {
  const FontData* data = FontData::of(font).get();
  std::size_t key = std::hash<std::string_view>()(text);
  for (const std::size_t part :
       {std::hash<const void*>()(data), std::hash<float>()(options.max_width),
        std::hash<float>()(options.spacing),
        static_cast<std::size_t>(options.max_lines) * 2 + options.bold}) {
    key = key * 1'000'003 + part;
  }

  if (const auto found = entries_.find(key); found != entries_.end()) {
    Entry& entry = found->second;
    entry.last_used = frame_;
    if (entry.font == data && entry.options == options && entry.text == text) return entry.layout;
    bytes_ -= entry.bytes;
    entries_.erase(found);
  }

  if (bytes_ > budget_) make_room();
  Entry entry{std::string(text), data, options,
              lay_out(faces_, pictures_, text, font, options, language_)};
  entry.last_used = frame_;
  entry.bytes = sizeof entry + text.size() +
                entry.layout.glyphs.capacity() * (sizeof(PlacedGlyph) + sizeof(Sprite)) +
                entry.layout.carets.capacity() * sizeof(TextLayout::Caret) +
                entry.layout.lines.capacity() * sizeof(TextLayout::Line);
  bytes_ += entry.bytes;
  ++stats_.texts_shaped;
  return entries_.emplace(key, std::move(entry)).first->second.layout;
}

void LayoutCache::make_room() {
  std::erase_if(entries_, [&](const auto& item) {
    const bool stale = item.second.last_used + 1 < frame_;
    if (stale) bytes_ -= item.second.bytes;
    return stale;
  });
  if (bytes_ > hard_budget / 2) clear();
  budget_ = (std::max)(usual_budget, 2 * bytes_);
}

void LayoutCache::clear() {
  entries_.clear();
  bytes_ = 0;
}

void LayoutCache::set_language(std::string_view tag) {
  if (tag.empty()) tag = "en";
  if (tag == language_) return;
  language_ = tag;
  faces_.set_language(tag);
  clear();
}

void LayoutCache::next_frame() {
  ++frame_;
  if (faces_.close_unused()) clear();
}

}  // namespace entracte::detail
