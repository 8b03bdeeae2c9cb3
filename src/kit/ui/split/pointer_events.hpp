#pragma once

#include <entracte/core/event.hpp>
#include <entracte/input/events.hpp>

namespace entracte::detail {

/// Calls `take` with the event as it looks from `origin`, and gives its result.
template <class Take>
bool seen_from(Vec2 origin, const Event& event, Take take) {
  const auto moved = [&](auto copy) {
    copy.position -= origin;
    return take(Event(copy));
  };
  if (origin == Vec2{}) return take(event);
  if (const auto* move = event.get<MouseMove>()) return moved(*move);
  if (const auto* down = event.get<MouseDown>()) return moved(*down);
  if (const auto* up = event.get<MouseUp>()) return moved(*up);
  if (const auto* wheel = event.get<MouseWheel>()) return moved(*wheel);
  if (const auto* move = event.get<TouchMove>()) return moved(*move);
  if (const auto* down = event.get<TouchDown>()) return moved(*down);
  if (const auto* up = event.get<TouchUp>()) return moved(*up);
  return take(event);
}

}  // namespace entracte::detail
