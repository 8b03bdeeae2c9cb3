#include "states/matinee.hpp"

#include "art/pieces.hpp"
#include "art/theatre.hpp"
#include "game/acts.hpp"
#include "game/rules.hpp"
#include "states/viewing.hpp"

namespace limelight {

using namespace entracte;
using namespace std::chrono_literals;

void Matinee::on_enter() { start_task(*this, perform()); }

Task Matinee::perform() {
  for (int act = 0;; act = (act + 1) % act_count) {
    world_ = begin_act({.act = act, .lives = max_lives});
    world_.tick = 60;  // The bricks are in place already.
    backdrop_ = paint_backdrop(act);
    co_await tween(*this, lights_, 1.0f, 600ms, ease::out_quad);
    co_await delay(18s);
    co_await tween(*this, lights_, 0.0f, 600ms, ease::in_quad);
  }
}

void Matinee::on_update(const Tick& /*tick*/) {
  if (!viewing_for(*this).still) step(world_, understudy(world_), random_);
}

void Matinee::on_draw(const Frame& frame) {
  auto& canvas = use<Canvas>();
  if (!canvas.visible()) return;
  const Viewing viewing = viewing_for(*this);
  const Rect house{520, 150, 720, 420};
  canvas.clear(vertical_gradient(ink::night, rgb(0x1c0b24)));
  canvas.draw_glow(house.center() + Vec2{0, 90}, 560, rgb(0xa8345a).faded(0.4f));
  {
    // The outer folds of the curtains are cropped away.
    const auto saved = canvas.save();
    canvas.clip(house);
    canvas.translate(house.center());
    canvas.scale(house.h / 720);
    canvas.translate({-640, -360});
    draw_world(canvas, world_, backdrop_, viewing.still ? 1 : frame.alpha, viewing);
    if (lights_ < 1) canvas.fill_rect(stage, ink::night.faded(1 - lights_));
  }
  canvas.stroke_rect(house.inset(-3), ink::bronze, 3);
  canvas.fill_rect({house.x - 16, house.bottom(), house.w + 32, 14},
                   vertical_gradient(ink::gold, ink::bronze));
  draw_masks(canvas, {house.center().x, house.y - 26}, 38);
  draw_audience(canvas, viewing.still ? 0 : real(world_.tick) / 60);
  // Large text reaches over the theatre.
  if (viewing.plain || use<ui::Look>().accessibility().text_size > 1.1f) {
    canvas.fill_rect(canvas.bounds(), ink::night.faded(0.7f));
  }
}

}  // namespace limelight
