#include "graphics/text/inline_pictures.hpp"

#include <entracte/input/utf8.hpp>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

// The last plane, which icon fonts leave alone.
constexpr char32_t first_picture = 0x100000;
constexpr std::size_t most_pictures = 0xFFFE;

}  // namespace

std::string InlinePictures::character(const std::string& key,
                                      const std::function<Picture()>& make) {
  if (const auto known = characters_.find(key); known != characters_.end()) return known->second;
  if (pictures_.size() == most_pictures) return make().words;
  pictures_.push_back(make());
  return characters_[key] =
             encode_symbol(first_picture + static_cast<char32_t>(pictures_.size() - 1));
}

const InlinePictures::Picture* InlinePictures::find(char32_t character) const {
  if (character < first_picture || character - first_picture >= pictures_.size()) return nullptr;
  return &pictures_[character - first_picture];
}

std::string InlinePictures::in_words(std::string_view text) const {
  std::string words;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t code = take_code_point(text, at).value_or(replacement_mark);
    if (const Picture* picture = find(code)) {
      words += picture->words;
    } else if (code != 0x200F && (code < 0x2066 || code > 0x2069)) {
      words += text.substr(start, at - start);
    }
  }
  return words;
}

}  // namespace entracte::detail
