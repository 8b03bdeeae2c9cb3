#include "art/picture.hpp"

#include <algorithm>

#include "art/particles.hpp"
#include "art/pieces.hpp"
#include "art/scenery.hpp"
#include "art/theatre.hpp"

namespace limelight {

Backdrop paint_backdrop(int act) { return {paint_sky(act), paint_velvet()}; }

void draw_world(Canvas& canvas, const World& world, const Backdrop& backdrop, float alpha,
                Viewing viewing) {
  if (!canvas.visible()) return;
  const float seconds = viewing.still ? 0 : (real(world.tick) + alpha) / 60;
  {
    const auto saved = canvas.save();
    canvas.clip(stage);
    if (viewing.plain) {
      canvas.fill_rect(stage, ink::black);
    } else {
      draw_scenery(canvas, backdrop.sky, world.run.act, seconds);
    }
    if (viewing.shake && !viewing.still) {
      canvas.translate(heading(scatter(world.tick)) * (0.5f * real(std::min(world.shake, 16))));
    }
    draw_pieces(canvas, world, alpha);
    for (const bool points : {false, true}) {
      for (const Effect& effect : world.effects) {
        if ((effect.kind == EffectKind::points) != points) continue;
        draw_effect(canvas, effect, real(world.tick - effect.born) + alpha);
      }
    }
  }
  const bool excited = world.beam > 0 || world.phase == Phase::cleared;
  draw_proscenium(canvas, backdrop.velvet, seconds, excited ? 1 : 0);
}

}  // namespace limelight
