#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include <entracte/sdl/native.hpp>
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace entracte::detail {

/// Brings SDL's events to the ordinary states of a classic engine.
///
/// While an ordinary state has the input to itself, the feed polls. While a classic state polls,
/// the feed only overhears, so that a HUD still gets events and no key stays held.
class EventFeed {
 public:
  EventFeed(Stack& stack, std::function<Vec2(Vec2)> to_logical);
  EventFeed(const EventFeed&) = delete;
  EventFeed& operator=(const EventFeed&) = delete;
  ~EventFeed();

  /// Takes one event from SDL and delivers it. False if there was none.
  bool poll_one();

  /// Delivers what SDL has queued since the last call. `presses` is false when a classic state has
  /// just answered them with a change, and they must not reach the new state too.
  void deliver_overheard(bool presses);

 private:
  void overhear(const SDL_Event& event);
  std::vector<SDL_Event> take_overheard();
  static auto SDLCALL watch(void* self, SDL_Event* event)
      -> std::invoke_result_t<SDL_EventFilter, void*, SDL_Event*>;

  Stack& stack_;
  std::optional<SdlTranslator> translator_;
  bool gamepads_started_ = false;
  std::mutex mutex_;  // SDL calls a watch on whichever thread pushes the event.
  std::vector<SDL_Event> overheard_;
};

}  // namespace entracte::detail
