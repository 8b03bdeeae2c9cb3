#include "states/play.hpp"

#include <algorithm>
#include <utility>

#include <entracte/screens/shell.hpp>
#include <entracte/tools/check.hpp>

#include "game/fields.hpp"
#include "sound/repertoire.hpp"
#include "states/hud.hpp"
#include "states/interval.hpp"
#include "states/viewing.hpp"

namespace limelight {

using namespace entracte;
using namespace std::chrono_literals;

Play::Play(int act) : world_(begin_act({.act = act})) {}

Play::Play(const Run& run) : world_(begin_act(run)) {
  load(*this, [this](LoadProgress& /*progress*/) { backdrop_ = paint_backdrop(world_.run.act); });
}

void Play::fields(Archive& archive) { archive("world", world_); }

void Play::on_enter() {
  if (!backdrop_.sky) backdrop_ = paint_backdrop(world_.run.act);
  use<screens::Shell>().reach_level(world_.run.act);
  play_music(*this, use<Repertoire>().tune(world_.run.act));
  add_check(*this, "lives are never negative", [this] { return world_.run.lives >= 0; });

  // A finger counts too, since the system reports it as the mouse as well.
  subscribe<MouseMove>(*this, [this](const MouseMove& move) {
    aim_ = px(static_cast<int>(std::clamp(move.position.x, stage.x, stage.right())));
  });
  subscribe<TouchDown>(*this, [this](const TouchDown& /*touch*/) { touched_ = true; });
}

Controls Play::read_controls() {
  const Input player = input(*this);
  const bool touched = std::exchange(touched_, false);
  return {.steer = static_cast<int>(player.axis("move") * unit),
          .aim = std::exchange(aim_, std::nullopt),
          .fire = player.pressed("fire") || touched};
}

void Play::on_update(const Tick& /*tick*/) {
  const Cues cues = step(world_, read_controls(), use<Random>());
  for (std::size_t i = 0; cues.any() && i < cue_count; ++i) {
    const auto cue = static_cast<Cue>(i);
    if (cues[i]) play_sound(*this, use<Repertoire>().sound(cue), voicing(cue, world_));
  }
  if (is_over(world_) && !std::exchange(curtain_called_, true)) start_task(*this, curtain_call());
}

Task Play::curtain_call() {
  auto& shell = use<screens::Shell>();
  Run run = world_.run;
  const bool won = world_.phase == Phase::cleared;
  if (!won || run.act == act_count - 1) {
    shell.finish(
        *this, {.won = won, .score = run.score, .stats = {{"Act reached", act_names.at(run.act)}}});
    co_return;
  }

  shell.reach_level(++run.act);
  const auto gift = co_await push<Interval>(run.act);
  if (gift == Gift::life) run.lives = std::min(run.lives + 1, max_lives);
  if (gift == Gift::paddle) ++run.paddle_gifts;
  if (gift == Gift::beam) ++run.beam_gifts;
  change<Play>(run).with(curtain(1400ms).held());
}

void Play::on_draw(const Frame& frame) {
  draw_world(use<Canvas>(), world_, backdrop_, frame.alpha, viewing_for(*this));
  draw_hud(*this, world_);
}

}  // namespace limelight
