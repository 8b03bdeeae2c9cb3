#pragma once

#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include <entracte/backend/platform.hpp>

#include "sdl/event_watch.hpp"

namespace entracte::detail {

/// Brings `Suspending`, `Resuming` and `Terminating` from the system. SDL 3 never queues them, and
/// a phone may stop the process before the next poll, so they are sent from a watch.
class LifeCycle {
 public:
  static bool covers(const SDL_Event& event);

  /// Until then, they wait for `send_waiting`. So do those from another thread or from a hook.
  void connect(backend::EventSink& sink) { sink_ = &sink; }
  /// It also throws what a hook threw inside the watch.
  void send_waiting(backend::EventSink& sink);

 private:
  void see(const SDL_Event& event);

  std::thread::id main_thread_ = std::this_thread::get_id();
  backend::EventSink* sink_ = nullptr;
  std::exception_ptr thrown_;
  std::mutex mutex_;
  std::vector<SDL_Event> waiting_;
  EventWatch watch_{[this](const SDL_Event& event) { see(event); }};
};

}  // namespace entracte::detail
