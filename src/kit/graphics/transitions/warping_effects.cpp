// Effects that stretch the pictures like water or cloth.

#include <optional>

#include "graphics/transitions/sheet.hpp"

namespace entracte {
namespace detail {
namespace {

/// Where in the picture a point lies. Beyond its edges, the picture is mirrored.
Vec2 mirrored_uv(const Shot& s, Vec2 point) {
  const auto mirrored = [](float x) { return std::abs(x - 2 * snap(x / 2)); };
  return {mirrored(point.x / s.size.x), mirrored(point.y / s.size.y)};
}

void draw_ripple(const Shot& s, std::optional<Vec2> point) {
  const Vec2 center = s.place_of(point);
  const float train = s.size.y * 0.62f;
  const float front = s.t * (s.reach_from(center) + train);
  const float calming = smooth_step(s.t * 6) * smooth_step((1 - s.t) * 4);
  Sheet sheet;
  sheet.add_grid(80, 45, [&](Vec2 uv) {
    const Vec2 p = s.point_at(uv);
    const float passed = saturate((front - length(p - center)) / train);
    const float swell = std::sin(passed * half_turn) * calming;
    const float phase = passed * 7 * half_turn;
    const Vec2 seen = p + unit(p - center) * (std::sin(phase) * swell * s.size.y * 0.022f);
    return SheetPoint{p, mirrored_uv(s, seen), 1 - 0.22f * swell * (1 + std::cos(phase)),
                      smooth_step(passed * 1.5f - 0.35f)};
  });
  sheet.draw_over_all(s);
}

void draw_swirl(const Shot& s) {
  const Vec2 center = s.size / 2;
  const float twist = smooth_step(there_and_back(s.t)) * (s.back ? 8.0f : -8.0f);
  const float arrived = smooth_step((s.t - 0.38f) / 0.24f);
  Sheet sheet;
  sheet.add_grid(64, 36, [&](Vec2 uv) {
    const Vec2 p = s.point_at(uv);
    const float inward = 1 - length(p - center) / length(center);
    const Vec2 seen = center + rotated(p - center, twist * inward * inward);
    return SheetPoint{p, mirrored_uv(s, seen), 1, arrived};
  });
  sheet.draw_over_all(s);
}

void draw_daydream(const Shot& s) {
  const float sway = 0.035f * smooth_step(there_and_back(s.t) * 1.2f);
  const float arrived = smooth_step((s.t - 0.25f) / 0.5f);
  Sheet sheet;
  sheet.add_grid(1, 180, [&](Vec2 uv) {
    const float wave = std::sin((uv.y * 9 + s.t * 7) * half_turn);
    // It comes closer by as much as it sways, so that its edges stay out of sight.
    const Vec2 seen{blend(sway, 1 - sway, uv.x) + sway * wave, uv.y};
    return SheetPoint{s.point_at(uv), seen, 1, arrived};
  });
  sheet.draw_over_all(s);
}

void draw_funnel(const Shot& s, std::optional<Vec2> point) {
  const Uncovering u(s);
  const Vec2 drain = point ? s.place_of(point) : s.point_at({0.5f, 1});
  const float height = (std::max)(drain.y, s.size.y - drain.y);
  const float pinched = smooth_step(u.t / 0.45f);
  const float sunk = ease::in_sine(saturate((u.t - 0.25f) / 0.75f)) * height;
  Sheet sheet;
  // Each row slides towards the drain, along a neck that narrows to it.
  sheet.add_grid(16, 60, [&](Vec2 uv) {
    const Vec2 arm = s.point_at(uv) - drain;
    const float away = (std::max)(std::abs(arm.y) - sunk, 0.0f);
    const float width = blend(1, smooth_step(away / height), pinched);
    return SheetPoint{drain + Vec2{arm.x * width, std::copysign(away, arm.y)}, uv,
                      0.5f + 0.5f * std::sqrt(width), u.cover};
  });
  s.draw(u.beneath);
  sheet.draw(s);
}

}  // namespace
}  // namespace detail

Transition ripple(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[](const detail::Shot& s) { detail::draw_ripple(s, {}); }});
}

Transition ripple(AnyDuration duration, Vec2 center, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_ripple(s, center); }});
}

Transition swirl(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_swirl});
}

Transition daydream(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_daydream});
}

Transition funnel(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[](const detail::Shot& s) { detail::draw_funnel(s, {}); }});
}

Transition funnel(AnyDuration duration, Vec2 point, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_funnel(s, point); }});
}

}  // namespace entracte
