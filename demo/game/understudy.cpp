#include <algorithm>

#include "game/rules.hpp"

namespace limelight {
namespace {

/// Where a falling ball will reach the paddle, if no brick is in its way.
int landing(const Ball& ball) {
  constexpr int left = stage_left + ball_radius;
  constexpr int width = stage_right - ball_radius - left;
  const int drift = (paddle_top - ball.at.y) * ball.direction.x / ball.direction.y;
  const int unfolded = magnitude(ball.at.x + drift - left) % (2 * width);
  return left + (unfolded < width ? unfolded : 2 * width - unfolded);
}

}  // namespace

Controls understudy(const World& world) {
  const Ball* next = nullptr;
  for (const Ball& ball : world.balls) {
    if (ball.direction.y > 0 && ball.at.y < paddle_top && (!next || ball.at.y > next->at.y)) {
      next = &ball;
    }
  }
  const auto brick = std::ranges::find_if(
      world.bricks, [](const Brick& each) { return each.kind != BrickKind::gold; });
  const auto prize = std::ranges::find_if(world.drops, [](const Drop& drop) {
    return drop.kind != DropKind::tear && drop.at.y > px(480) && drop.at.y < paddle_top;
  });
  int quarry = brick == world.bricks.end() ? stage_middle : brick->at.x;
  if (world.phantom.health > 0) quarry = world.phantom.at.x;

  int goal = prize == world.drops.end() ? quarry : prize->at.x;
  if (next) {
    // Off centre, to send the ball towards the quarry.
    goal = landing(*next);
    goal -= std::clamp((quarry - goal) / 12, -px(36), px(36));
  }
  const bool lined_up = magnitude(quarry - world.paddle.x) < px(40);
  return {.steer = std::clamp((goal - world.paddle.x) / 40, -unit, unit),
          .fire = world.phase == Phase::serve ? world.phase_ticks() > 40 : lined_up};
}

}  // namespace limelight
