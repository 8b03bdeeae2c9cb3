#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/graphics/color.hpp>
#include <entracte/graphics/rect.hpp>

namespace entracte::detail {

/// Pictures that stand in a text as a letter does. Each has a private-use character, and is never
/// changed, so layouts that hold it stay right.
class InlinePictures {
 public:
  struct Picture {
    float width;        ///< In ems. Its height is that of a line: `height` ems.
    std::string words;  ///< What a test or a voice reads in its place.
    std::function<void(Rect box, Color ink)> draw;
  };

  static constexpr float height = 1.25f;

  /// The character, in UTF-8, of the picture with that key, which `make` gives if it is new. Past
  /// the limit, it is the picture's words.
  std::string character(const std::string& key, const std::function<Picture()>& make);
  /// A number to start keys with that no earlier key has.
  int new_edition() { return ++editions_; }
  /// Null for any other character.
  const Picture* find(char32_t character) const;

  /// `text` with their words in place of pictures, and without marks of direction.
  std::string in_words(std::string_view text) const;

 private:
  std::map<std::string, std::string> characters_;
  std::vector<Picture> pictures_;
  int editions_ = 0;
};

}  // namespace entracte::detail
