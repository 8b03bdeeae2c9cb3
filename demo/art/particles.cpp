#include "art/particles.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace limelight {
namespace {

/// The particles of one effect: each flies out, is slowed by the air, and falls.
struct Burst {
  Vec2 origin;
  int seed;
  float age;

  /// From 1 at birth to 0 after `ticks`.
  float life(float ticks) const { return std::max(0.0f, 1 - age / ticks); }
  float chance(int index, int which) const { return scatter(seed + index, which); }

  Vec2 place(int index, float reach, float gravity, float ago = 0) const {
    const float t = std::max(0.0f, age - ago);
    const float flown = reach * (0.3f + 0.7f * chance(index, 0)) * (1 - std::exp(-t / 11));
    return origin + heading(chance(index, 1)) * flown + Vec2{0, gravity * t * t};
  }

  void draw_sparks(Canvas& canvas, int count, float reach, float ticks, Color color) const {
    const float left = life(ticks);
    if (left == 0) return;
    for (int i = 0; i < count; ++i) {
      const Vec2 at = place(i, reach, 0.012f);
      canvas.draw_line(place(i, reach, 0.012f, 3), at, color.faded(left), 2);
      canvas.draw_glow(at, 9, color.faded(0.7f * left));
    }
  }

  void draw_ring(Canvas& canvas, float reach, float ticks, Color color) const {
    const float left = life(ticks);
    if (left == 0) return;
    canvas.draw_glow(origin, 1.3f * reach, color.faded(left * left));
    canvas.stroke_circle(origin, reach * (1.05f - left * left), color.faded(left), 1 + 6 * left);
  }

  void draw_shards(Canvas& canvas, Color color) const {
    const float left = life(50);
    if (left == 0) return;
    for (int i = 0; i < 10; ++i) {
      const Vec2 at = place(i, 70, 0.07f) + Vec2{48 * (chance(i, 2) - 0.5f), 0};
      const float spin = chance(i, 3) + age * 0.04f * (chance(i, 4) - 0.5f);
      const float size = 3 + 7 * chance(i, 5) * left;
      canvas.fill_polygon({at + heading(spin) * size, at + heading(spin + 0.38f) * size,
                           at + heading(spin + 0.62f) * size},
                          mix(color, ink::white, 0.4f * chance(i, 6)).faded(2 * left));
    }
  }
};

}  // namespace

void draw_effect(Canvas& canvas, const Effect& effect, float age) {
  const Burst burst{pixels(effect.at), effect.born % 4096 * 64 + effect.at.x, age};
  const Color color = ink::of_brick(effect.value);
  const auto saved = canvas.save();
  if (effect.kind != EffectKind::points && effect.kind != EffectKind::shatter) {
    canvas.set_blend(entracte::Blend::add);
  }

  switch (effect.kind) {
    case EffectKind::shatter:
      canvas.draw_glow(burst.origin, 64, mix(color, ink::white, 0.4f).faded(burst.life(14)));
      burst.draw_shards(canvas, color);
      break;
    case EffectKind::sparks: burst.draw_sparks(canvas, 7, 50, 18, color); break;
    case EffectKind::blast:
      burst.draw_ring(canvas, 125, 26, ink::flame);
      burst.draw_sparks(canvas, 28, 210, 44, ink::gold);
      break;
    case EffectKind::prize: {
      const Color own = ink::of_drop(static_cast<DropKind>(effect.value));
      burst.draw_ring(canvas, 70, 24, own);
      burst.draw_sparks(canvas, 12, 100, 30, own);
      break;
    }
    case EffectKind::firework:
      canvas.draw_glow(burst.origin, 150, color.faded(0.7f * burst.life(20)));
      burst.draw_sparks(canvas, 46, 180, effect_ticks, color);
      break;
    case EffectKind::points:
      canvas.draw_text(std::to_string(effect.value), burst.origin - Vec2{0, 0.7f * age},
                       {.size = effect.value >= 500  ? 40.0f
                                : effect.value >= 50 ? 22.0f
                                                     : 16.0f,
                        .color = ink::cream.faded(2.5f * burst.life(effect.value >= 500 ? 60 : 40)),
                        .align = entracte::Align::center,
                        .valign = entracte::VAlign::middle,
                        .bold = true});
      break;
  }
}

}  // namespace limelight
