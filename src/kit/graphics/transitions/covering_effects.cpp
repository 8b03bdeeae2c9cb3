// Effects that hide the old picture, and uncover the new one.

#include <optional>

#include "graphics/transitions/effect.hpp"

namespace entracte {
namespace detail {
namespace {

/// Draws the picture that is due, and returns how far it is covered: 0, up to 1, and back.
float draw_beneath(const Shot& s) {
  s.draw(s.t < 0.5f ? s.from : s.to);
  return 1 - std::abs(2 * s.t - 1);
}

void draw_iris(const Shot& s, std::optional<Vec2> point) {
  const float closed = draw_beneath(s);
  const Vec2 center = s.place_of(point);
  const float farthest = s.reach_from(center);
  const float open = farthest * (1 - ease::in_out_sine(closed));
  s.canvas.stroke_circle(center, farthest + 4, colors::black, farthest + 4 - open);
}

/// One half, from its outer edge at x = 0.
void draw_drape(const Shot& s, float width, Color cloth, int side) {
  constexpr int folds = 9;
  const Color shade = mix(cloth, colors::black, 0.62f);
  const Color sheen = mix(cloth, {255, 190, 160}, 0.14f);
  const float height = s.size.y;
  const float hem = height * 0.955f;
  const float shadow = height / 14 * saturate(width / height * 8);
  s.canvas.fill_rect({width - 1, 0, shadow, height},
                     horizontal_gradient(colors::black.faded(0.55f), colors::transparent));

  // The cloth gathers as it opens, but only so far; the rest goes into the wings.
  const float gathered = blend(width, s.size.x / 2, 0.45f);
  const auto edge = [&](int i) {
    const float uneven = i % folds == 0 ? 0 : (noise(i, side) - 0.5f) * 0.6f;
    return snap(width - gathered * (1 - (static_cast<float>(i) + uneven) / folds));
  };
  const auto pleat = [&](Edges box, Color dark, Color light) {
    const float crest = snap(blend(box.left, box.right, 0.6f));
    s.canvas.fill_rect(Edges{box.left, box.top, crest, box.bottom}.rect(),
                       horizontal_gradient(dark, light));
    s.canvas.fill_rect(Edges{crest, box.top, box.right, box.bottom}.rect(),
                       horizontal_gradient(light, dark));
  };
  for (int i = 0; i < folds; ++i) {
    pleat({edge(i), 0, edge(i + 1), height}, shade, sheen);
    pleat({edge(i), hem - height * 0.02f, edge(i + 1), hem}, rgb(0x5c3f0e), rgb(0xf0c35a));
  }
  s.canvas.fill_rect({0, 0, snap(width), height * 0.5f},
                     vertical_gradient(colors::black.faded(0.6f), colors::transparent));
}

void draw_curtain(const Shot& s, Color cloth) {
  const float closed = ease::in_out_sine(draw_beneath(s) * 1.1f);
  const float width = std::ceil(s.size.x / 2) * closed;
  s.darken(s.all(), closed * 0.45f);
  draw_drape(s, width, cloth, 0);
  s.canvas.translate({s.size.x, 0});
  s.canvas.scale(-1, 1);
  draw_drape(s, width, cloth, 1);
}

void draw_switch_off(const Shot& s) {
  const float off = there_and_back(s.t);
  const float flat = smooth_step(off / 0.7f);
  const float narrow = smooth_step((off - 0.62f) / 0.36f);
  const float line = (std::max)(1.0f, s.size.y / 180);
  const Vec2 size{blend(s.size.x, line, narrow), blend(s.size.y, line, flat)};
  const Rect lit = Edges::of(Rect::centered(s.size / 2, size)).snapped().rect();
  const Color glow = rgb(0xa8ccff);
  s.canvas.clear(colors::black);
  s.canvas.draw_shadow(lit.inset(-line), line, line * 7, glow.faded(flat * 5 - 4.2f));
  s.canvas.draw_glow(s.size / 2, s.size.y * 0.16f, glow.faded(narrow));
  s.canvas.draw_image(s.t < 0.5f ? s.from : s.to, lit);
  s.canvas.set_blend(Blend::add);
  s.canvas.fill_rect(lit, colors::white.faded(flat * flat * flat));
}

}  // namespace
}  // namespace detail

Transition fade(AnyDuration duration, Easing easing) {
  return fade(duration, colors::black, easing);
}

Transition fade(AnyDuration duration, Color through, Easing easing) {
  const auto draw = [=](const detail::Shot& s) {
    s.canvas.clear(through.faded(detail::draw_beneath(s)));
  };
  return detail::make_transition(duration, easing, {.draw = draw, .calm = true, .through = through})
      .covering();
}

Transition iris(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[](const detail::Shot& s) { detail::draw_iris(s, {}); }})
      .covering();
}

Transition iris(AnyDuration duration, Vec2 center, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_iris(s, center); }})
      .covering();
}

Transition curtain(AnyDuration duration, Easing easing) {
  return curtain(duration, rgb(0xb3121f), easing);
}

Transition curtain(AnyDuration duration, Color cloth, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_curtain(s, cloth); }})
      .covering();
}

Transition switch_off(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_switch_off});
}

}  // namespace entracte
