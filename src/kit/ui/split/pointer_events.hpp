#pragma once

#include <entracte/core/event.hpp>
#include <entracte/input/events.hpp>

namespace entracte::detail {

/// Calls `take` with the event at the position that `map` gives for its own, and gives the result.
template <class Map, class Take>
bool with_position(Map map, const Event& event, Take take) {
  const auto moved = [&](auto copy) {
    copy.position = map(copy.position);
    return take(Event(copy));
  };
  if (const auto* move = event.get<MouseMove>()) return moved(*move);
  if (const auto* down = event.get<MouseDown>()) return moved(*down);
  if (const auto* up = event.get<MouseUp>()) return moved(*up);
  if (const auto* wheel = event.get<MouseWheel>()) return moved(*wheel);
  if (const auto* move = event.get<TouchMove>()) return moved(*move);
  if (const auto* down = event.get<TouchDown>()) return moved(*down);
  if (const auto* up = event.get<TouchUp>()) return moved(*up);
  return take(event);
}

template <class Take>
bool seen_from(Vec2 origin, const Event& event, Take take) {
  if (origin == Vec2{}) return take(event);
  return with_position([origin](Vec2 point) { return point - origin; }, event, take);
}

template <class Take>
bool seen_in_mirror(float width, const Event& event, Take take) {
  return with_position([width](Vec2 point) { return Vec2{width - point.x, point.y}; }, event, take);
}

}  // namespace entracte::detail
