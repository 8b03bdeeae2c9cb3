#pragma once

#include <chrono>
#include <map>
#include <optional>

#include <entracte/input/buttons.hpp>

namespace entracte::detail {

/// The marks on the keys that put an accent on the next letter. On X11 no window library tells
/// them, so they are asked of the server.
class DeadKeys {
 public:
  /// 0 if it is no such key.
  char32_t symbol(Key key);

 private:
  std::map<Key, char32_t> marks_;
  std::optional<std::chrono::steady_clock::time_point> read_;  // The layout may change.
};

}  // namespace entracte::detail
