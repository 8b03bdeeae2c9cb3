#include "classic/missed_events.hpp"

#include <optional>
#include <type_traits>

#include "sdl/compat.hpp"
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace entracte::detail {
namespace {

struct Stroke {
  std::pair<int, int> button;
  bool down = false;
  bool repeat = false;
};

std::optional<Stroke> stroke_of(const SDL_Event& raw) {
  const auto event = compat::borrows_text(raw) ? std::nullopt : sdl_events::translate(raw);
  if (!event) return std::nullopt;
  constexpr int keyboard = -1;
  constexpr int mouse = -2;
  const auto stroke = [](int device, auto button, bool down, bool repeat = false) {
    return Stroke{{device, static_cast<int>(button)}, down, repeat};
  };
  if (const auto* e = std::get_if<KeyDown>(&*event))
    return stroke(keyboard, e->key, true, e->repeat);
  if (const auto* e = std::get_if<KeyUp>(&*event)) return stroke(keyboard, e->key, false);
  if (const auto* e = std::get_if<MouseDown>(&*event)) return stroke(mouse, e->button, true);
  if (const auto* e = std::get_if<MouseUp>(&*event)) return stroke(mouse, e->button, false);
  if (const auto* e = std::get_if<PadDown>(&*event)) return stroke(e->pad, e->button, true);
  if (const auto* e = std::get_if<PadUp>(&*event)) return stroke(e->pad, e->button, false);
  return std::nullopt;
}

}  // namespace

void MissedEvents::taken(const SDL_Event& event) {
  if (const int kind = compat::resize_kind(event)) {
    std::erase_if(owed_, [kind](const SDL_Event& old) { return compat::resize_kind(old) == kind; });
    return owed_.push_back(event);
  }
  const auto stroke = stroke_of(event);
  if (!stroke || stroke->repeat) return;
  if (stroke->down) {
    unseen_presses_.insert(stroke->button);
  } else if (unseen_presses_.erase(stroke->button) == 0) {
    owed_.push_back(event);
  }
}

void MissedEvents::mend_queue() {
  if (!unseen_presses_.empty()) {
    const SDL_EventFilter keeps =
        [](void* self,
           SDL_Event* event) -> std::invoke_result_t<SDL_EventFilter, void*, SDL_Event*> {
      auto& unseen = static_cast<MissedEvents*>(self)->unseen_presses_;
      const auto stroke = stroke_of(*event);
      const bool drops = stroke && unseen.contains(stroke->button);
      if (drops && !stroke->down) unseen.erase(stroke->button);
      return !drops;
    };
    SDL_PumpEvents();
    SDL_FilterEvents(keeps, this);
  }
  if (owed_.empty()) return;
  // This way of queueing passes by the watches, which have seen these.
  SDL_PeepEvents(owed_.data(), static_cast<int>(owed_.size()), SDL_ADDEVENT, 0, 0);
  owed_.clear();
}

void MissedEvents::overheard(const SDL_Event& event) {
  const auto stroke = stroke_of(event);
  if (stroke && !stroke->down) unseen_presses_.erase(stroke->button);
}

}  // namespace entracte::detail
