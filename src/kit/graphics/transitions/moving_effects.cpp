// Effects that blend or move whole pictures.

#include "graphics/transitions/effect.hpp"

namespace entracte {
namespace detail {

void draw_crossfade(const Shot& s) {
  s.draw(s.from);
  s.draw(s.to, colors::white.faded(s.t));
}

namespace {

Vec2 travel(const Shot& s, Vec2 heading, float share) {
  return {snap(heading.x * s.size.x * share), snap(heading.y * s.size.y * share)};
}

auto sliding_pose(Direction direction, float distance) {
  return [=](const Move& move) {
    const Vec2 heading = heading_of(direction, move.modal ? Vec2{0, -1} : Vec2{-1, 0}, move.back);
    return Pose{.shift = heading * (move.hidden * (move.entering ? -distance : distance))};
  };
}

auto zooming_pose(float depth) {
  return [=](const Move& move) {
    const bool beyond = move.entering != move.back || move.modal;
    return Pose{.scale = 1 + move.hidden * (beyond ? -depth : depth)};
  };
}

void draw_slide(const Shot& s, Direction direction) {
  // A pop is a push played backwards.
  const Vec2 heading = s.back ? -s.heading(direction) : s.heading(direction);
  const float covered = s.back ? 1 - s.progress : s.progress;
  const float t = saturate(covered);
  s.draw(s.back ? s.to : s.from, moved(s.all(), travel(s, heading, t / 4)), gray(1 - t * 0.6f));

  const Edges sheet = moved(s.all(), travel(s, heading, covered - 1));
  const float reach = s.size.y / 16;
  const Color dark = colors::black.faded(0.45f * saturate(t * 8));
  const bool leads_with_start = heading.x + heading.y < 0;
  const Color first = leads_with_start ? colors::transparent : dark;
  const Color last = leads_with_start ? dark : colors::transparent;
  const Edges shadow = moved(sheet, heading * reach).within(moved(sheet, travel(s, heading, 1)));
  s.canvas.fill_rect(shadow.rect(), heading.x != 0 ? horizontal_gradient(first, last)
                                                   : vertical_gradient(first, last));
  s.draw(s.back ? s.from : s.to, sheet);
}

void draw_push(const Shot& s, Direction direction) {
  const Vec2 heading = s.heading(direction);
  const Edges old = moved(s.all(), travel(s, heading, s.progress));
  s.draw(s.from, old);
  s.draw(s.to, moved(old, travel(s, heading, -1)));
}

constexpr float zoom_depth = 0.6f;

void draw_zoom(const Shot& s) {
  const float t = s.back ? 1 - s.t : s.t;
  const float outer = 1 + zoom_depth * 2 * t;
  const float inner = 1 - zoom_depth * (1 - t);
  s.draw(s.back ? s.to : s.from, scaled(s.all(), {outer, outer}), gray(1 - t));
  s.draw(s.back ? s.from : s.to, scaled(s.all(), {inner, inner}),
         colors::white.faded(smooth_step(t * 1.3f)));
}

/// The upper picture settles from just above the lower, so that no edge shows.
void draw_pop_up(const Shot& s) {
  const float t = s.back ? 1 - s.t : s.t;
  const float size = 1 + 0.15f * (1 - t);
  s.draw(s.back ? s.to : s.from);
  s.draw(s.back ? s.from : s.to, scaled(s.all(), {size, size}), colors::white.faded(t));
}

void draw_wipe(const Shot& s, Direction direction) {
  constexpr int steps = 64;
  constexpr float softness = 0.2f;
  const Vec2 heading = s.heading(direction);
  // The band between two shares of the way across.
  const auto band = [&](float begin, float end) {
    const Edges behind = moved(s.all(), travel(s, heading, saturate(end) - 1));
    return behind.within(moved(s.all(), travel(s, heading, saturate(begin)))).within(s.all());
  };
  const float solid = s.t * (1 + softness) - softness;
  s.draw(s.from);
  s.draw_part(s.to, band(0, solid), band(0, solid));
  const auto edge = [&](int i) { return solid + softness * static_cast<float>(i) / steps; };
  for (int i = 0; i < steps; ++i) {
    const Edges strip = band(edge(i), edge(i + 1));
    const float opacity = smooth_step(1 - (static_cast<float>(i) + 0.5f) / steps);
    if (!strip.empty()) s.draw_part(s.to, strip, strip, colors::white.faded(opacity));
  }
}

}  // namespace
}  // namespace detail

using detail::Shot;

Transition crossfade(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {.draw = detail::draw_crossfade, .calm = true, .blends = true});
}

Transition slide(AnyDuration duration, Easing easing) {
  return slide(duration, Direction::automatic, easing);
}

Transition slide(AnyDuration duration, Direction direction, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const Shot& s) { detail::draw_slide(s, direction); },
                                  detail::sliding_pose(direction, 0.35f)});
}

Transition push_in(AnyDuration duration, Easing easing) {
  return push_in(duration, Direction::automatic, easing);
}

Transition push_in(AnyDuration duration, Direction direction, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const Shot& s) { detail::draw_push(s, direction); },
                                  detail::sliding_pose(direction, 1)});
}

Transition zoom(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {detail::draw_zoom, detail::zooming_pose(detail::zoom_depth)});
}

Transition pop_up(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {detail::draw_pop_up, detail::zooming_pose(0.12f)});
}

Transition wipe(AnyDuration duration, Easing easing) {
  return wipe(duration, Direction::automatic, easing);
}

Transition wipe(AnyDuration duration, Direction direction, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const Shot& s) { detail::draw_wipe(s, direction); }});
}

}  // namespace entracte
