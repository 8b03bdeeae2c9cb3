#include "game/fields.hpp"

#include "game/acts.hpp"

namespace limelight {

using entracte::Archive;

void fields(Archive& archive, Run& run) {
  archive("act", run.act)("score", run.score)("lives", run.lives);
  archive("paddle_gifts", run.paddle_gifts)("beam_gifts", run.beam_gifts);
  if (run.act < 0 || run.act >= act_count) archive.fail("is in an act that this game lacks");
}

void fields(Archive& archive, Brick& brick) {
  archive("at", brick.at)("home", brick.home)("sway", brick.sway)("angle", brick.angle);
  archive("kind", brick.kind)("color", brick.color)("health", brick.health)("fuse", brick.fuse);
}

void fields(Archive& archive, Ball& ball) {
  archive("at", ball.at)("direction", ball.direction)("trail", ball.trail);
}

void fields(Archive& archive, Drop& drop) { archive("at", drop.at)("kind", drop.kind); }

void fields(Archive& archive, Effect& effect) {
  archive("kind", effect.kind)("at", effect.at)("born", effect.born)("value", effect.value);
}

void fields(Archive& archive, Paddle& paddle) {
  archive("x", paddle.x)("last_x", paddle.last_x)("speed", paddle.speed);
  archive("half_width", paddle.half_width)("aim", paddle.aim)("recoil", paddle.recoil);
}

void fields(Archive& archive, Phantom& phantom) {
  archive("at", phantom.at)("health", phantom.health)("flinch", phantom.flinch);
}

void fields(Archive& archive, World& world) {
  archive("run", world.run)("tick", world.tick);
  archive("phase", world.phase)("phase_began", world.phase_began);
  archive("paddle", world.paddle)("phantom", world.phantom)("balls", world.balls);
  archive("bricks", world.bricks)("drops", world.drops)("effects", world.effects);
  archive("ball_speed", world.ball_speed)("streak", world.streak)("charge", world.charge);
  archive("net", world.net)("beam", world.beam)("wide", world.wide)("narrow", world.narrow);
  archive("fire", world.fire)("shake", world.shake);
}

}  // namespace limelight
