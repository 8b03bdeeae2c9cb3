#pragma once

#include <set>
#include <utility>
#include <vector>

#include <entracte/sdl/native.hpp>

namespace entracte::detail {

/// Keeps presses and releases in pairs for a classic state, across the time that an ordinary state
/// has the input. Such games often add a speed at the press, and take it away at the release.
class KeyPairs {
 public:
  /// An ordinary state has got this event.
  void taken(const SDL_Event& event);
  /// Before a classic state polls: queues the releases that it has missed, and removes those whose
  /// presses it never saw.
  void mend_queue();
  /// A classic state may have got this event.
  void overheard(const SDL_Event& event);

 private:
  /// The kind of device, and the key or button.
  std::set<std::pair<int, int>> unseen_presses_;
  std::vector<SDL_Event> missed_releases_;
};

}  // namespace entracte::detail
