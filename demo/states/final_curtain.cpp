#include "states/final_curtain.hpp"

#include "states/viewing.hpp"

namespace limelight {

using namespace entracte;
using namespace std::chrono_literals;

void FinalCurtain::on_enter() { tween(*this, closed_, 1.0f, 1400ms, ease::out_cubic); }

void FinalCurtain::on_update(const Tick& tick) { seconds_ += tick.seconds(); }

void FinalCurtain::on_draw(const Frame& /*frame*/) {
  auto& canvas = use<Canvas>();
  if (!canvas.visible()) return;
  const bool still = viewing_for(*this).still;
  const float width = stage.w / 2 * (still ? 1 : closed_);
  canvas.fill_rect(stage, ink::night);
  canvas.draw_image(velvet_, {stage.x, stage.y, width, stage.h});
  canvas.draw_image(velvet_, {stage.right() - width, stage.y, width, stage.h}, {.flip_x = true});
  draw_proscenium(canvas, velvet_, still ? 0 : seconds_, 0);
  draw_audience(canvas, still ? 0 : seconds_);
}

}  // namespace limelight
