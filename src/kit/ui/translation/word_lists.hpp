#pragma once

#include <algorithm>
#include <string_view>

namespace entracte::detail {

/// Whether `word` is one of `words`, which have spaces between them.
inline bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::string_view first = words.substr(0, words.find(' '));
    if (first == word) return true;
    words.remove_prefix(std::min(first.size() + 1, words.size()));
  }
  return false;
}

}  // namespace entracte::detail
