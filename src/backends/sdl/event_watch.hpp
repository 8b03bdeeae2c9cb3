#pragma once

#include <functional>
#include <type_traits>
#include <utility>

#include "sdl/compat.hpp"

namespace entracte::detail {

/// Sees each event as it is made, on whichever thread makes it, for as long as it lives.
class EventWatch {
 public:
  /// `see` must not throw.
  explicit EventWatch(std::function<void(const SDL_Event&)> see) : see_(std::move(see)) {
    SDL_AddEventWatch(watch, this);
  }
  EventWatch(const EventWatch&) = delete;
  EventWatch& operator=(const EventWatch&) = delete;
  ~EventWatch() { compat::remove_watch(watch, this); }

  /// Makes it the last to see each event.
  void go_last() {
    compat::remove_watch(watch, this);
    SDL_AddEventWatch(watch, this);
  }

 private:
  static auto SDLCALL watch(void* self, SDL_Event* event)
      -> std::invoke_result_t<SDL_EventFilter, void*, SDL_Event*> {
    static_cast<EventWatch*>(self)->see_(*event);
    return {};
  }

  std::function<void(const SDL_Event&)> see_;
};

}  // namespace entracte::detail
