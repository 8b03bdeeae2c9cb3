#include "exhibits.hpp"

#include <cmath>

using namespace entracte;

namespace gallery {
namespace {

Transition barn_doors(AnyDuration duration) {
  return custom_transition(duration, [](Canvas& canvas, const TransitionFrame& frame) {
    const Rect all = canvas.bounds();
    canvas.draw_image(frame.from, all);
    canvas.clip(all.inset(all.w / 2 * (1 - frame.progress), 0));
    canvas.draw_image(frame.to, all);
  });
}

/// A heart that is darkest in its middle. A game would load an artist's picture.
Image heart_mask() {
  static const Image mask = [] {
    Image image(480, 480);
    auto pixel = image.edit().begin();
    for (int row = 0; row < image.height(); ++row) {
      for (int column = 0; column < image.width(); ++column) {
        const float x = std::abs(static_cast<float>(column) - 239.5f);
        const float y = static_cast<float>(row) - 250;
        *pixel++ = mix(colors::black, colors::white, std::sqrt(x * x + y * y + x * y) / 330);
      }
    }
    return image;
  }();
  return mask;
}

void draw_ridge(Canvas& canvas, float level, float height, float phase, Color color) {
  const Vec2 size = canvas.size();
  std::vector<Vec2> outline{{size.x, size.y}, {0, size.y}};
  for (int i = 0; i <= 64; ++i) {
    const float x = static_cast<float>(i) / 64;
    const float rise = std::sin(x * 7 + phase) + 0.45f * std::sin(x * 17 + phase * 2.3f);
    outline.push_back({x * size.x, level + rise * height});
  }
  canvas.fill_polygon(outline, color);
}

}  // namespace

std::vector<Exhibit> exhibits(AnyDuration duration) {
  return {
      {"fade", fade(duration)},
      {"crossfade", crossfade(duration)},
      {"slide", slide(duration)},
      {"push_in", push_in(duration)},
      {"zoom", zoom(duration)},
      {"wipe", wipe(duration)},
      {"iris", iris(duration)},
      {"blinds", blinds(duration)},
      {"tiles", tiles(duration)},
      {"dissolve", dissolve(duration)},
      {"pixelate", pixelate(duration)},
      {"page_turn", page_turn(duration)},
      {"cube", cube(duration)},
      {"melt", melt(duration)},
      {"ripple", ripple(duration)},
      {"curtain", curtain(duration)},
      {"pop_up", pop_up(duration)},
      {"card_flip", card_flip(duration)},
      {"swing_doors", swing_doors(duration)},
      {"accordion", accordion(duration)},
      {"spin_in", spin_in(duration)},
      {"shatter", shatter(duration)},
      {"funnel", funnel(duration)},
      {"swirl", swirl(duration)},
      {"daydream", daydream(duration)},
      {"slices", slices(duration)},
      {"checkerboard", checkerboard(duration)},
      {"glitch", glitch(duration)},
      {"switch_off", switch_off(duration)},
      {"clock_wipe", clock_wipe(duration)},
      {"star_wipe", star_wipe(duration)},
      {"spiral_wipe", spiral_wipe(duration)},
      {"honeycomb", honeycomb(duration)},
      {"burn_away", burn_away(duration)},
      {"ink_blots", ink_blots(duration)},
      {"brush_strokes", brush_strokes(duration)},
      {"mask_wipe", mask_wipe(duration, heart_mask(),
                              {.softness = 0.3f, .edge = rgb(0xffd9e6), .keep_shape = true})},
      {"custom_transition", barn_doors(duration)},
  };
}

void draw_landscape(Canvas& canvas, bool night, float seconds) {
  const Color horizon = night ? rgb(0x3d5aa8) : rgb(0xffd98a);
  const Color ground = night ? rgb(0x070b22) : rgb(0x5a1f3c);
  canvas.clear(vertical_gradient(night ? rgb(0x080c2a) : rgb(0xf2644c), horizon));

  for (int i = 0; night && i < 70; ++i) {
    const auto n = static_cast<float>(i);
    const Vec2 at{std::fmod(n * n * 37.7f, 1280.0f), std::fmod(n * 131.3f, 420.0f)};
    canvas.fill_circle(at, 2, colors::white.faded(0.6f + 0.4f * std::sin(seconds * 2 + n)));
  }
  const Vec2 orb = night ? Vec2{1010, 170} : Vec2{280, 330};
  canvas.draw_glow(orb, 300, (night ? rgb(0x9db8ff) : rgb(0xfff3c4)).faded(0.8f));
  canvas.fill_circle(orb, night ? 66.0f : 104.0f, night ? rgb(0xeef2ff) : rgb(0xfffbe6));

  for (int i = 0; i < 3; ++i) {
    const auto nearness = static_cast<float>(i + 1);
    draw_ridge(canvas, 400 + 75 * nearness, 46 - 8 * nearness,
               nearness * (night ? 4.0f : 2.0f) + seconds * 0.04f * nearness,
               mix(horizon, ground, 0.1f + 0.3f * nearness));
  }
  canvas.draw_text(night ? "Act II" : "Act I", {640, 330},
                   {.size = 150, .align = Align::center, .valign = VAlign::middle, .bold = true});
}

void draw_dialog(Canvas& canvas) {
  const Rect panel = Rect::centered(canvas.bounds().center(), {520, 200});
  canvas.clear(colors::black.faded(0.5f));
  canvas.draw_shadow(panel.moved({0, 12}), 20, 30, colors::black.faded(0.5f));
  canvas.fill_rounded_rect(panel, 20, rgb(0xf6f2e8));
  canvas.draw_text_in(
      "A modal, over a still background.\nAny key closes it.", panel.inset(24),
      {.size = 26, .color = rgb(0x22202a), .align = Align::center, .valign = VAlign::middle});
}

}  // namespace gallery
