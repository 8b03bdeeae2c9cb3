#include "art/theatre.hpp"

#include <cmath>

namespace limelight {
namespace {

constexpr float arch = 16;

void draw_bulb(Canvas& canvas, Vec2 at, int index, float seconds, float excitement) {
  const float chase = 0.5f + 0.5f * std::sin(real(index) * tau / 6 - seconds * 5);
  const float lit = 0.35f + chase * (0.35f + 0.3f * excitement);
  const Color light = mix(ink::gold, ink::lime, excitement);
  canvas.draw_glow(at, 10 + 12 * lit, light.faded(0.75f * lit));
  canvas.fill_circle(at, 4, mix(light, ink::white, lit));
}

}  // namespace

entracte::Image paint_velvet() {
  constexpr int width = 200;
  constexpr int height = 48;
  entracte::Image velvet(width, height);
  const std::span<Color> out = velvet.edit();
  for (int row = 0; row < height; ++row) {
    const float down = real(row) / height;
    for (int column = 0; column < width; ++column) {
      const float x = real(column) / width;
      const float drift = 0.16f * down * std::sin(9 * x + 1) + 0.2f * std::sin(15 * x);
      const float fold = std::abs(std::sin((5.5f * x + drift) * tau / 2));
      const float light =
          (0.18f + 0.82f * fold * fold) * (0.4f + 0.6f * x) * (0.62f + 0.38f * down);
      out[row * width + column] = mix(rgb(0x1e030c), rgb(0xb81a38), light);
    }
  }
  return velvet;
}

void draw_proscenium(Canvas& canvas, const entracte::Image& velvet, float seconds,
                     float excitement) {
  using entracte::horizontal_gradient;
  using entracte::vertical_gradient;
  const Color shade = ink::black.faded(0.45f);
  const Color clear = ink::black.faded(0);
  canvas.fill_rect({stage.x, stage.y, 26, stage.h}, horizontal_gradient(shade, clear));
  canvas.fill_rect({stage.right() - 26, stage.y, 26, stage.h}, horizontal_gradient(clear, shade));
  canvas.fill_rect({stage.x, stage.y, stage.w, 26}, vertical_gradient(shade, clear));

  canvas.draw_image(velvet, {0, 0, stage.x, 720});
  canvas.draw_image(velvet, {stage.right(), 0, stage.x, 720}, {.flip_x = true});
  canvas.fill_rect({stage.x, 0, stage.w, stage.y}, vertical_gradient(rgb(0x24040f), rgb(0x5c0c20)));

  const float top = stage.y - arch;
  for (const float x : {stage.x - arch, stage.right()}) {
    canvas.fill_rect({x, top, arch, 720}, ink::bronze);
  }
  canvas.fill_rect({stage.x, top, stage.w, arch}, ink::bronze);
  for (const float out : {1.5f, arch}) {
    canvas.stroke_rect({stage.x - out, stage.y - out, stage.w + 2 * out, 720}, ink::gold, 1.5f);
  }

  // Both sides count from the bottom, so the chase climbs them and meets over the middle.
  const float across = (stage.w + arch) / 24;
  for (const float side : {-1.0f, 1.0f}) {
    const Vec2 corner{stage.center().x + side * (stage.w + arch) / 2, top + arch / 2};
    for (int i = 0; i < 18; ++i) {
      draw_bulb(canvas, corner + Vec2{0, across * real(17 - i)}, i, seconds, excitement);
    }
    for (int i = 1; i <= (side < 0 ? 12 : 11); ++i) {
      draw_bulb(canvas, corner - Vec2{side * across * real(i), 0}, 17 + i, seconds, excitement);
    }
  }
}

void draw_audience(Canvas& canvas, float seconds) {
  for (int row = 0; row < 2; ++row) {
    const float size = 19 + 8 * real(row);
    const Color color = row == 0 ? rgb(0x150a1c) : rgb(0x07030c);
    for (int seat = 0; real(seat) * 3.6f * size < 1340; ++seat) {
      const float sway = 2.5f * std::sin(seconds * (0.6f + scatter(seat, row)) + real(seat));
      const Vec2 head{(real(seat) + 0.3f * scatter(seat, row + 2)) * 3.6f * size + sway,
                      606 + 56 * real(row) + 14 * scatter(seat, row + 4)};
      canvas.fill_circle(head - Vec2{0, 1.5f}, size, rgb(0x6a3040).faded(0.7f));
      canvas.fill_circle(head, size, color);
      canvas.fill_rounded_rect(
          {head.x - 1.75f * size - sway, head.y + 0.85f * size, 3.5f * size, 140}, 1.1f * size,
          color);
    }
  }
}

}  // namespace limelight
