#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "sdl/event_watch.hpp"

namespace entracte::detail {

/// Keeps a copy of the events that a classic state polls for itself, so that a HUD still gets them
/// and no key stays held.
class Overhearing {
 public:
  /// Those since the last call.
  std::vector<SDL_Event> take() {
    // SDL 2's renderer moves the pointer in a watch of its own, and may have been made since.
    watch_.go_last();
    const std::lock_guard lock(mutex_);
    return std::exchange(events_, {});
  }

 private:
  // Reached only if the game stops calling HandleEvents.
  static constexpr std::size_t most = 4096;

  void keep(const SDL_Event& event) {
    const std::lock_guard lock(mutex_);
    if (events_.size() < most && !compat::borrows_text(event)) events_.push_back(event);
  }

  std::mutex mutex_;
  std::vector<SDL_Event> events_;
  EventWatch watch_{[this](const SDL_Event& event) { keep(event); }};
};

}  // namespace entracte::detail
