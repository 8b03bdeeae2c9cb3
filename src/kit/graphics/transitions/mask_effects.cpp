// Effects that follow a mask: a game's own, or one that is worked out here.

#include "graphics/graphics.hpp"
#include "graphics/transitions/stencil.hpp"

namespace entracte {
namespace detail {
namespace {

/// For masks whose `level` takes a point from the picture's middle, in units of its height.
Stencil worked_out(const Shot& s, float rows, float (*level)(Vec2)) {
  const float shape = s.size.x / s.size.y;
  return {.samples = {rows * shape, rows},
          .level = [=](Vec2 uv) { return level({(uv.x - 0.5f) * shape, uv.y - 0.5f}); }};
}

/// Clockwise from straight up, from 0 to 1.
float bearing(Vec2 p) { return 0.5f + std::atan2(-p.x, p.y) / (2 * half_turn); }

/// How far it is to the nearest whole number.
float off_whole(float x) { return std::abs(x - snap(x)); }

/// Noise with finer and finer detail, from about -0.5 to 0.5.
float rough_noise(Vec2 p) {
  return 0.62f * smooth_noise(p.x, p.y) + 0.26f * smooth_noise(p.y * 2.7f + 9, p.x * 2.7f) +
         0.12f * smooth_noise(p.x * 7.1f, p.y * 7.1f + 5) - 0.5f;
}

/// Each place turns that colour on its way from the old picture to the new.
auto through_color(Color color) {
  return [color](float passed) {
    return Shade{smooth_step(passed * 4 - 3), color.faded(smooth_step(passed * 4))};
  };
}

void draw_clock_wipe(const Shot& s) {
  Stencil stencil = worked_out(s, 270, bearing);
  stencil.band = 0.015f;
  stencil.draw(s);
}

void draw_star_wipe(const Shot& s) {
  Stencil stencil = worked_out(s, 270, [](Vec2 p) {
    const float from_tip = off_whole(bearing(p) * 5) * 2 * half_turn / 5;
    return length(p) * std::sin(from_tip + 0.4f);
  });
  stencil.band = 0.025f;
  stencil.shade = through_color(rgb(0xffe9a3));
  stencil.draw(s);
}

void draw_spiral_wipe(const Shot& s) {
  Stencil stencil = worked_out(
      s, 270, [](Vec2 p) { return length(p) + 1.3f * off_whole(2 * bearing(p) - 5 * length(p)); });
  stencil.band = 0.015f;
  stencil.draw(s);
}

void draw_honeycomb(const Shot& s) {
  Stencil stencil = worked_out(s, 270, [](Vec2 p) {
    // The middles of the cells lie on two grids, one shifted against the other.
    constexpr float root3 = std::numbers::sqrt3_v<float>;
    const auto from_cell = [&](float shift) {
      const Vec2 d{off_whole(p.x * 6 + shift), off_whole(p.y * 6 / root3 + shift) * root3};
      return (std::max)(d.x, (d.x + d.y * root3) / 2);
    };
    return 3 * (std::min)(from_cell(0), from_cell(0.5f)) + p.x + 0.3f * p.y;
  });
  stencil.band = 0.012f;
  stencil.draw(s);
}

void draw_burn_away(const Shot& s) {
  Stencil stencil = worked_out(s, 240, [](Vec2 p) {
    return 0.6f * length(p - Vec2{-0.35f, 0.35f}) + 0.55f * rough_noise(p * 3.6f);
  });
  stencil.band = 0.16f;
  stencil.shade = [](float passed) {
    Color color = mix(rgb(0x6b3410), rgb(0x120806), (passed - 0.3f) / 0.35f);
    color = mix(color, rgb(0xf03c08), (passed - 0.76f) / 0.07f);
    color = mix(color, rgb(0xffe680), (passed - 0.84f) / 0.07f);
    return Shade{smooth_step((passed - 0.92f) / 0.08f), color.faded(smooth_step(passed / 0.6f))};
  };
  stencil.draw(s);
}

void draw_ink_blots(const Shot& s) {
  Stencil stencil = worked_out(s, 200, [](Vec2 p) {
    // Where each drop lands, and when.
    constexpr std::pair<Vec2, float> drops[] = {{{-0.3f, -0.08f}, 0},     {{0.48f, 0.2f}, 0.05f},
                                                {{0.2f, -0.33f}, 0.11f},  {{-0.68f, 0.3f}, 0.15f},
                                                {{0.02f, 0.36f}, 0.19f},  {{0.76f, -0.3f}, 0.21f},
                                                {{-0.74f, -0.34f}, 0.24f}};
    float first = 1e6f;
    for (const auto& [place, delay] : drops) first = (std::min)(first, length(p - place) + delay);
    return first + 0.09f * rough_noise(p * 11);
  });
  stencil.band = 0.6f;
  stencil.shade = [](float passed) {
    return Shade{smooth_step((passed - 0.35f) / 0.65f), rgb(0x0b0a12).faded(passed * 40)};
  };
  stencil.draw(s);
}

void draw_brush_strokes(const Shot& s) {
  constexpr float strokes = 5;
  Stencil stencil{.samples = {120, 540}, .band = 0.012f};
  stencil.level = [](Vec2 uv) {
    const float down = (uv.y + 0.12f * uv.x * (2.2f - uv.x)) / 1.144f * strokes;
    const float bristle =
        0.6f * smooth_noise(uv.x * 2, down * 42) + 0.4f * smooth_noise(7, down * 9);
    const float frayed = down + 0.3f * (smooth_noise(uv.x * 5 + 3, down * 30) - 0.5f);
    const float stroke = std::clamp(std::floor(frayed), 0.0f, strokes - 1);
    const float along = static_cast<int>(stroke) % 2 == 0 ? uv.x : 1 - uv.x;
    const float off_middle = down - stroke - 0.5f;
    return stroke + along + 0.22f * bristle + 0.3f * off_middle * off_middle;
  };
  stencil.draw(s);
}

float grey_level(Color c) {
  const float light = static_cast<float>(54 * c.r + 183 * c.g + 19 * c.b) / (256 * 255);
  return blend(0.5f, light, static_cast<float>(c.a) / 255);
}

void draw_mask_wipe(const Shot& s, const Image& mask, const MaskStyle& style) {
  if (mask.pixels().empty()) {
    s.draw(mask);  // It says why it could not be loaded.
    return draw_crossfade(s);
  }
  const float fit = (std::min)(mask.size().x / s.size.x, mask.size().y / s.size.y);
  const Rect part = Rect::centered(mask.size() / 2, style.keep_shape ? s.size * fit : mask.size());
  const bool smooth = style.smooth && !Graphics::of(s.canvas).options().pixel_exact;
  Stencil stencil{.samples = smooth ? part.size() : s.size, .band = style.softness};
  stencil.level = [&, pixels = mask.pixels(), width = mask.width(),
                   height = mask.height()](Vec2 uv) {
    const int x = (std::min)(static_cast<int>(part.x + uv.x * part.w), width - 1);
    const int y = (std::min)(static_cast<int>(part.y + uv.y * part.h), height - 1);
    const float level = grey_level(pixels[static_cast<std::size_t>(y) * width + x]);
    return style.invert ? -level : level;
  };
  if (style.edge.a > 0) stencil.shade = through_color(style.edge);
  stencil.draw(s);
}

}  // namespace
}  // namespace detail

Transition clock_wipe(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_clock_wipe});
}

Transition star_wipe(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_star_wipe});
}

Transition spiral_wipe(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_spiral_wipe});
}

Transition honeycomb(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_honeycomb});
}

Transition burn_away(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_burn_away});
}

Transition ink_blots(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_ink_blots});
}

Transition brush_strokes(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_brush_strokes});
}

Transition mask_wipe(AnyDuration duration, Image mask, const MaskStyle& style, Easing easing) {
  auto draw = [mask = std::move(mask), style](const detail::Shot& s) {
    detail::draw_mask_wipe(s, mask, style);
  };
  return detail::make_transition(duration, easing, {std::move(draw)});
}

}  // namespace entracte
