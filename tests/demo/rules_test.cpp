#include <gmock/gmock.h>

#include <algorithm>

#include "game/acts.hpp"
#include "game/rules.hpp"

namespace limelight::rules_test {

using entracte::Random;

constexpr int minute = 60 * 60;

/// A rally with one ball, and one brick far from it so that the act goes on.
World rally_with(Ball ball, std::vector<Brick> bricks = {}) {
  World world = begin_act({});
  world.phase = Phase::rally;
  world.balls = {ball};
  world.bricks = std::move(bricks);
  world.bricks.push_back({.home = {stage_left + px(40), stage_top + px(20)}});
  return world;
}

void run(World& world, int ticks, Controls controls = {}) {
  Random random(1);
  for (int i = 0; i < ticks; ++i) step(world, controls, random);
}

Brick brick_at(int column, BrickKind kind = BrickKind::glass, int health = 1) {
  return {.home = {stage_middle + column * px(64), px(300)}, .kind = kind, .health = health};
}

constexpr Ball rising{.at = {stage_middle, px(340)}, .direction = {0, -unit}};

TEST(Rules, LeftAloneThePlayerLosesWithinThreeMinutesWhateverTheSeed) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    World world = begin_act({.act = seed < 60 ? 0 : seed % act_count});
    while (!is_over(world) && world.tick < 3 * minute) step(world, {}, random);
    EXPECT_EQ(world.phase, Phase::lost) << "seed " << seed;
    EXPECT_EQ(world.run.lives, 0);
  }
}

TEST(Rules, EveryActCanBeWonAndNoBallLeavesTheStage) {
  for (int act = 0; act < act_count; ++act) {
    Random random(act);
    World world = begin_act({.act = act, .lives = max_lives});
    while (!is_over(world) && world.tick < 5 * minute) {
      step(world, understudy(world), random);
      for (const Ball& ball : world.balls) {
        ASSERT_TRUE(ball.at.x > stage_left && ball.at.x < stage_right && ball.at.y > stage_top);
      }
    }
    EXPECT_EQ(world.phase, Phase::cleared) << act_names.at(act);
  }
}

// Saves and recordings rely on this. If the rules change on purpose, so do these numbers.
TEST(Rules, AGameComesOutTheSameWithEveryCompiler) {
  Random random(42);
  limelight::Run carried{.lives = max_lives};
  int ticks = 0;
  for (; carried.act < act_count; ++carried.act) {
    World world = begin_act(carried);
    while (!is_over(world) && world.tick < 5 * minute) step(world, understudy(world), random);
    carried = world.run;
    ticks += world.tick;
  }
  EXPECT_EQ(ticks, 13684);
  EXPECT_EQ(carried.score, 22670);
}

TEST(Rules, ABallBreaksGlassCracksSilverAndOnlyBouncesOffGold) {
  for (const auto& [brick, health_left] :
       {std::pair{brick_at(0), 0}, std::pair{brick_at(0, BrickKind::silver, 2), 1},
        std::pair{brick_at(0, BrickKind::gold, 3), 3}}) {
    World world = rally_with(rising, {brick});
    run(world, 5);
    EXPECT_GT(world.balls[0].direction.y, 0);
    EXPECT_EQ(world.bricks.size() == 2 ? world.bricks[0].health : 0, health_left);
    EXPECT_EQ(world.run.score, health_left == 0 ? 10 : 0);
  }
}

TEST(Rules, BombsSetOffTheirNeighboursAndTheStreakMultipliesPoints) {
  World world = rally_with(rising, {brick_at(0, BrickKind::bomb), brick_at(1, BrickKind::bomb),
                                    brick_at(2, BrickKind::gold, 3), brick_at(-1), brick_at(3)});
  run(world, 20);
  EXPECT_EQ(world.bricks.size(), 2U);
  EXPECT_EQ(world.run.score, 25 + 25 + 10 + 2 * 25);
}

TEST(Rules, ThePaddleSendsTheBallToTheSideThatItHit) {
  for (const int side : {-1, 1}) {
    World world =
        rally_with({.at = {stage_middle + side * px(50), px(630)}, .direction = {0, unit}});
    run(world, 5);
    EXPECT_LT(world.balls[0].direction.y, 0);
    EXPECT_GT(world.balls[0].direction.x * side, unit / 2);
  }
}

TEST(Rules, AMissCostsALifeUnlessTheNetIsUp) {
  for (const bool net : {false, true}) {
    World world = rally_with({.at = {stage_left + px(50), px(630)}, .direction = {0, unit}});
    world.net = net;
    run(world, 30);
    EXPECT_EQ(world.run.lives, net ? 3 : 2);
    EXPECT_FALSE(world.net);
  }
}

TEST(Rules, TheBeamNeedsAFullChargeAndBurnsThroughGold) {
  World world = rally_with({.at = {px(1000), px(600)}, .direction = {0, -unit}},
                           {brick_at(0, BrickKind::gold, 3)});
  run(world, 20, {.fire = true});
  EXPECT_EQ(world.bricks.size(), 2U);
  world.charge = full_charge;
  run(world, 20, {.fire = true});
  EXPECT_EQ(world.bricks.size(), 1U);
  EXPECT_EQ(world.charge, 0);
}

TEST(Rules, EachDropDoesItsJob) {
  const auto after = [](DropKind kind) {
    World world = rally_with(rising);
    world.drops = {{{stage_middle, paddle_top}, kind}};
    run(world, 20);
    return world;
  };
  EXPECT_EQ(after(DropKind::split).balls.size(), 3U);
  EXPECT_GT(after(DropKind::wide).paddle.half_width, Paddle().half_width);
  EXPECT_LT(after(DropKind::tear).paddle.half_width, Paddle().half_width);
  EXPECT_GT(after(DropKind::fire).fire, 0);
  EXPECT_TRUE(after(DropKind::net).net);
  EXPECT_EQ(after(DropKind::life).run.lives, 4);
}

}  // namespace limelight::rules_test
