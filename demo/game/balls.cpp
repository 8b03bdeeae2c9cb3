#include <algorithm>

#include "game/turn.hpp"

namespace limelight {
namespace {

/// A ball moves at most this far between checks, so it passes through nothing.
constexpr int longest_move = px(6);

int away(int value, int side) { return side < 0 ? -magnitude(value) : magnitude(value); }

/// Turns a ball by a hair and keeps it from going flat, so that it never settles into a loop.
void deflect(Turn& turn, Ball& ball) {
  Point& d = ball.direction;
  d.x += turn.random.between(-24, 24);
  if (magnitude(d.y) < unit / 3) d.y = away(unit / 3, d.y);
  d = direction_of(d);
}

void meet_walls(Turn& turn, Ball& ball) {
  World& world = turn.world;
  const Point inside{std::clamp(ball.at.x, stage_left + ball_radius, stage_right - ball_radius),
                     std::max(ball.at.y, stage_top + ball_radius)};
  if (inside != ball.at) {
    if (inside.x != ball.at.x) ball.direction.x = away(ball.direction.x, inside.x - ball.at.x);
    if (inside.y != ball.at.y) ball.direction.y = magnitude(ball.direction.y);
    ball.at = inside;
    deflect(turn, ball);
    turn.show(EffectKind::sparks, ball.at, 8);
    turn.cue(Cue::wall);
  }
  if (world.net && ball.direction.y > 0 && ball.at.y + ball_radius >= net_top) {
    world.net = false;
    ball.direction.y = -ball.direction.y;
    turn.show(EffectKind::firework, ball.at, 3);
    turn.cue(Cue::clang);
  }
}

void meet_paddle(Turn& turn, Ball& ball) {
  World& world = turn.world;
  const int reach = world.paddle.half_width + ball_radius;
  const int offset = ball.at.x - world.paddle.x;
  const int depth = ball.at.y + ball_radius - paddle_top;
  if (ball.direction.y <= 0 || depth < 0 || depth > px(26) || magnitude(offset) > reach) return;

  // The further from the middle it lands, the flatter it leaves.
  ball.direction = {offset * 1500 / reach, -unit * 9 / 10};
  deflect(turn, ball);
  world.streak = 0;
  world.paddle.recoil = 10;
  world.ball_speed = std::min(world.ball_speed + px(1) / 8, px(10) + world.run.act * px(1) / 2);
  turn.show(EffectKind::sparks, {ball.at.x, paddle_top}, 2);
  turn.cue(Cue::paddle);
}

void meet_bricks(Turn& turn, Ball& ball) {
  Brick* nearest = nullptr;
  Point depth;
  for (Brick& brick : turn.world.bricks) {
    const int y = brick_half.y + ball_radius - magnitude(ball.at.y - brick.at.y);
    if (y <= 0) continue;
    const int x = brick_half.x + ball_radius - magnitude(ball.at.x - brick.at.x);
    if (x > 0 && brick.health > 0 && x * y > depth.x * depth.y) {
      nearest = &brick;
      depth = {x, y};
    }
  }
  if (!nearest) return;

  const bool gold = nearest->kind == BrickKind::gold;
  const bool burns_through = turn.world.fire > 0 && !gold;
  strike(turn, *nearest, gold ? 0 : burns_through ? 2 : 1);
  if (!gold) add_charge(turn, 60);
  if (burns_through) return;

  const auto axis = depth.x < depth.y ? &Point::x : &Point::y;
  const int side = ball.at.*axis - nearest->at.*axis;
  ball.direction.*axis = away(ball.direction.*axis, side);
  ball.at.*axis += away(depth.*axis, side);
  deflect(turn, ball);
}

void meet_phantom(Turn& turn, Ball& ball) {
  const Phantom& phantom = turn.world.phantom;
  constexpr int reach = phantom_radius + ball_radius;
  const Point offset{ball.at.x - phantom.at.x, ball.at.y - phantom.at.y};
  if (phantom.health == 0 || magnitude(offset.x) >= reach || magnitude(offset.y) >= reach ||
      length(offset) >= reach) {
    return;
  }
  const Point normal = direction_of(offset);
  Point& d = ball.direction;
  const int inward = std::min(0, (d.x * normal.x + d.y * normal.y) / unit);
  d = {d.x - 2 * inward * normal.x / unit, d.y - 2 * inward * normal.y / unit};
  ball.at = {phantom.at.x + normal.x * (reach + px(1)) / unit,
             phantom.at.y + normal.y * (reach + px(1)) / unit};
  deflect(turn, ball);
  add_charge(turn, 120);
  strike_phantom(turn, ball.at);
}

}  // namespace

void move_balls(Turn& turn) {
  World& world = turn.world;
  const int moves = world.ball_speed / longest_move + 1;
  const int distance = world.ball_speed / moves;
  for (Ball& ball : world.balls) {
    std::shift_right(ball.trail.begin(), ball.trail.end(), 1);
    ball.trail[0] = ball.at;
    for (int move = 0; move < moves; ++move) {
      ball.at.x += ball.direction.x * distance / unit;
      ball.at.y += ball.direction.y * distance / unit;
      meet_bricks(turn, ball);
      meet_phantom(turn, ball);
      meet_paddle(turn, ball);
      meet_walls(turn, ball);
    }
  }
  std::erase_if(world.balls, [](const Ball& ball) { return ball.at.y > stage_bottom + px(20); });
}

}  // namespace limelight
