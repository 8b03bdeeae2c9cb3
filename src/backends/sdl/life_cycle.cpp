#include "sdl/life_cycle.hpp"

#include <algorithm>
#include <utility>
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace entracte::detail {

bool LifeCycle::covers(const SDL_Event& event) {
  return std::ranges::any_of(compat::life_cycle, [&](Uint32 type) { return type == event.type; });
}

void LifeCycle::see(const SDL_Event& event) {
  if (!covers(event)) return;
  {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(event);
  }
  if (std::this_thread::get_id() != main_thread_ || !sink_ || sink_->busy()) return;
  try {
    send_waiting(*sink_);
  } catch (...) {
    thrown_ = std::current_exception();
  }
}

void LifeCycle::send_waiting(backend::EventSink& sink) {
  if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  std::unique_lock lock(mutex_);
  const std::vector<SDL_Event> events = std::exchange(waiting_, {});
  lock.unlock();
  for (const SDL_Event& event : events) {
    sink.send_raw(Event(event));
    if (const auto translated = sdl_events::translate(event)) sink.send(*translated);
  }
}

}  // namespace entracte::detail
