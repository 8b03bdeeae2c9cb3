#pragma once

#include <set>
#include <utility>
#include <vector>

#include <entracte/sdl/native.hpp>

namespace entracte::detail {

/// What a classic state must still learn of the time that an ordinary state had the input. That is
/// the window's size, and the releases of its own presses: such games often add a speed at the
/// press, and take it away at the release.
class MissedEvents {
 public:
  /// An ordinary state has got this event.
  void taken(const SDL_Event& event);
  /// Before a classic state polls: queues what it has missed, and removes the releases whose
  /// presses it never saw.
  void mend_queue();
  /// A classic state may have got this event.
  void overheard(const SDL_Event& event);

 private:
  /// The kind of device, and the key or button.
  std::set<std::pair<int, int>> unseen_presses_;
  std::vector<SDL_Event> owed_;
};

}  // namespace entracte::detail
