#include "game/rules.hpp"

#include <algorithm>

#include "game/acts.hpp"
#include "game/turn.hpp"

namespace limelight {
namespace {

constexpr int second = 60;
constexpr std::size_t max_balls = 9;

void enter(World& world, Phase phase) {
  world.phase = phase;
  world.phase_began = world.tick;
}

void award(Turn& turn, int points, Point at) {
  turn.world.run.score += points;
  turn.show(EffectKind::points, at, points);
}

void steer_paddle(World& world, const Controls& controls) {
  Paddle& paddle = world.paddle;
  if (controls.aim) paddle.aim = std::clamp(*controls.aim, stage_left, stage_right);
  if (controls.steer != 0) paddle.aim = 0;
  if (paddle.aim != 0) {
    paddle.speed = std::clamp(paddle.aim - paddle.x, -px(48), px(48));
  } else {
    // A tap nudges, a hold runs, and letting go stops almost at once.
    const int grip = controls.steer * paddle.speed > 0 || paddle.speed == 0 ? px(2) : px(7);
    paddle.speed += std::clamp(controls.steer * px(14) / unit - paddle.speed, -grip, grip);
  }

  const int half_width = px(66) + world.run.paddle_gifts * px(11) + (world.wide > 0 ? px(36) : 0) -
                         (world.narrow > 0 ? px(26) : 0);
  paddle.half_width += std::clamp(half_width - paddle.half_width, -px(3), px(3));
  paddle.last_x = paddle.x;
  paddle.x = std::clamp(paddle.x + paddle.speed, stage_left + paddle.half_width,
                        stage_right - paddle.half_width);
  paddle.speed = paddle.x - paddle.last_x;
}

void serve(Turn& turn, bool fire) {
  World& world = turn.world;
  const int patience = world.phase_began == 0 ? 4 * second : 3 * second;
  for (Ball& ball : world.balls) {
    ball.trail.fill(ball.at);
    ball.at.x = world.paddle.x;
  }
  if (!fire && world.phase_ticks() < patience) return;
  for (Ball& ball : world.balls) {
    const int side = turn.random.chance(0.5) ? 1 : -1;
    ball.direction = direction_of({side * turn.random.between(200, 560), -unit});
  }
  enter(world, Phase::rally);
  turn.cue(Cue::serve);
}

void explode(Turn& turn, const Brick& bomb) {
  for (Brick& brick : turn.world.bricks) {
    if (brick.fuse == 0 && magnitude(brick.at.x - bomb.at.x) < 3 * brick_half.x &&
        magnitude(brick.at.y - bomb.at.y) < 3 * brick_half.y) {
      brick.fuse = 6;
    }
  }
  turn.world.shake = 14;
  turn.show(EffectKind::blast, bomb.at);
  turn.cue(Cue::blast);
}

void drop_prize(Turn& turn, Point at) {
  using enum DropKind;
  static constexpr std::array prizes{split, split, split, split, split, wide, wide, wide,
                                     fire,  fire,  fire,  net,   net,   net,  life};
  turn.world.drops.push_back({at, turn.random.pick(prizes)});
}

void split_balls(World& world) {
  const std::size_t before = world.balls.size();
  for (std::size_t i = 0; i < before; ++i) {
    for (const int side : {-1, 1}) {
      if (world.balls.size() == max_balls) return;
      Ball twin = world.balls[i];
      twin.direction = direction_of({twin.direction.x / 2 + side * unit * 2 / 3, -unit});
      world.balls.push_back(twin);
    }
  }
}

void collect(Turn& turn, const Drop& drop) {
  World& world = turn.world;
  switch (drop.kind) {
    case DropKind::split: split_balls(world); break;
    case DropKind::wide: world.wide = wide_ticks; break;
    case DropKind::fire: world.fire = fire_ticks; break;
    case DropKind::net: world.net = true; break;
    case DropKind::life: world.run.lives = std::min(world.run.lives + 1, max_lives); break;
    case DropKind::tear:
      world.narrow = narrow_ticks;
      world.shake = 10;
      break;
  }
  if (drop.kind != DropKind::tear) world.run.score += 50;
  turn.show(EffectKind::prize, drop.at, static_cast<int>(drop.kind));
  turn.cue(drop.kind == DropKind::tear ? Cue::stung : Cue::prize);
}

void move_drops(Turn& turn) {
  World& world = turn.world;
  for (Drop& drop : world.drops) {
    drop.at.y += drop.kind == DropKind::tear ? px(4) : px(3);
    if (magnitude(drop.at.y - paddle_top - px(4)) < px(22) &&
        magnitude(drop.at.x - world.paddle.x) < world.paddle.half_width + px(14)) {
      collect(turn, drop);
      drop.at.y = 2 * stage_bottom;
    }
  }
  std::erase_if(world.drops, [](const Drop& drop) { return drop.at.y > stage_bottom + px(30); });
}

/// The beam eats its way up from the paddle, one brick at a time.
void shine(Turn& turn, bool fire) {
  World& world = turn.world;
  if (fire && world.charge == full_charge) {
    world.charge = 0;
    world.beam = 50 + 20 * world.run.beam_gifts;
    world.shake = 8;
    turn.cue(Cue::beam);
  }
  if (world.beam == 0 || world.beam % 4 != 0) return;
  const auto lit = [&](Point at, int half_width) {
    return magnitude(at.x - world.paddle.x) < half_width + beam_half_width;
  };
  Brick* lowest = nullptr;
  for (Brick& brick : world.bricks) {
    if (brick.health > 0 && lit(brick.at, brick_half.x) && (!lowest || brick.at.y > lowest->at.y)) {
      lowest = &brick;
    }
  }
  const Phantom& phantom = world.phantom;
  if (phantom.health > 0 && lit(phantom.at, phantom_radius) &&
      (!lowest || lowest->at.y < phantom.at.y)) {
    strike_phantom(turn, {world.paddle.x, phantom.at.y + phantom_radius});
  } else if (lowest) {
    strike(turn, *lowest, 1);
  }
}

bool act_is_won(const World& world) {
  if (world.run.act == act_count - 1) return world.phantom.health == 0;
  return std::ranges::all_of(world.bricks,
                             [](const Brick& brick) { return brick.kind == BrickKind::gold; });
}

void win(Turn& turn) {
  World& world = turn.world;
  for (const Ball& ball : world.balls) turn.show(EffectKind::firework, ball.at, 2);
  for (const Brick& brick : world.bricks) turn.show(EffectKind::shatter, brick.at, brick.color);
  world.balls.clear();
  world.bricks.clear();
  world.drops.clear();
  world.beam = 0;
  const int bonus = 500 * (world.run.act + 1) + 200 * world.run.lives;
  award(turn, bonus, {stage_middle, px(470)});
  enter(world, Phase::cleared);
  turn.cue(Cue::applause);
}

void miss(Turn& turn) {
  World& world = turn.world;
  for (const Drop& drop : world.drops) turn.show(EffectKind::sparks, drop.at, 8);
  world.drops.clear();
  world.beam = world.wide = world.narrow = world.fire = world.streak = 0;
  world.shake = 20;
  turn.show(EffectKind::blast, {world.paddle.x, paddle_top});
  enter(world, --world.run.lives > 0 ? Phase::missed : Phase::lost);
  turn.cue(Cue::miss);
}

void rally(Turn& turn, bool fire) {
  World& world = turn.world;
  const int phantom_before = world.phantom.health;
  move_balls(turn);
  shine(turn, fire);
  for (Brick& brick : world.bricks) {
    if (brick.fuse == 0) continue;
    --brick.fuse;
    if (brick.fuse == 0 && brick.health > 0) strike(turn, brick, 3);
  }
  std::erase_if(world.bricks, [](const Brick& brick) { return brick.health <= 0; });
  move_drops(turn);
  // The last few bricks are the dullest to chase, so the beam comes sooner then.
  add_charge(turn, world.bricks.size() <= 8 && world.phantom.health == 0 ? 8 : 2);

  if (const int health = world.phantom.health; health > 0) {
    if (health != phantom_before && health % 10 == 0) {
      summon_ring(world);
      move_scenery(world);
      turn.show(EffectKind::blast, world.phantom.at);
      turn.cue(Cue::blast);
    }
    if (world.tick % (health > 10 ? 2 * second : second) == 0) {
      const int eye = turn.random.chance(0.5) ? px(25) : -px(25);
      world.drops.push_back({{world.phantom.at.x + eye, world.phantom.at.y}, DropKind::tear});
    }
  }

  if (act_is_won(world)) {
    win(turn);
  } else if (world.balls.empty()) {
    miss(turn);
  }
}

void celebrate(Turn& turn) {
  if (turn.world.phase_ticks() % 12 != 1 || turn.world.phase_ticks() > 110) return;
  // Separate statements, since the order of evaluating arguments differs between compilers.
  const int x = turn.random.between(stage_left + px(90), stage_right - px(90));
  const int y = turn.random.between(px(130), px(330));
  turn.show(EffectKind::firework, {x, y}, turn.random.between(0, 5));
}

}  // namespace

void add_charge(Turn& turn, int amount) {
  World& world = turn.world;
  if (world.charge == full_charge || world.beam > 0) return;
  world.charge = std::min(world.charge + amount, full_charge);
  if (world.charge == full_charge) turn.cue(Cue::charged);
}

void strike(Turn& turn, Brick& brick, int damage) {
  World& world = turn.world;
  brick.health -= damage;
  if (brick.health > 0) {
    turn.show(EffectKind::sparks, brick.at, brick.color);
    turn.cue(Cue::clang);
    return;
  }
  award(turn, (brick.kind == BrickKind::glass ? 10 : 25) * world.multiplier(), brick.at);
  ++world.streak;
  turn.show(EffectKind::shatter, brick.at, brick.color);
  turn.cue(Cue::shatter);
  if (brick.kind == BrickKind::bomb) explode(turn, brick);
  if (brick.kind == BrickKind::star || turn.random.below(24) == 0) drop_prize(turn, brick.at);
}

void strike_phantom(Turn& turn, Point at) {
  Phantom& phantom = turn.world.phantom;
  if (phantom.flinch > 0) return;
  phantom.flinch = 14;
  --phantom.health;
  turn.world.shake = phantom.health > 0 ? 7 : 30;
  award(turn, 100 * turn.world.multiplier(), at);
  turn.show(phantom.health > 0 ? EffectKind::shatter : EffectKind::blast, at, 8);
  turn.cue(phantom.health > 0 ? Cue::phantom : Cue::blast);
}

void begin_serve(World& world) {
  Ball ball{.at = {world.paddle.x, paddle_top - ball_radius}};
  ball.trail.fill(ball.at);
  world.balls.assign(1, ball);
  world.ball_speed = px(7) + world.run.act * px(1) / 3;
  enter(world, Phase::serve);
}

void move_scenery(World& world) {
  const int turned = world.tick % 1024 * 3;
  for (Brick& brick : world.bricks) {
    brick.at = brick.home;
    if (brick.sway.x == 0) continue;
    brick.at.x += brick.sway.x * sine(turned + brick.angle) / unit;
    brick.at.y += brick.sway.y * cosine(turned + brick.angle) / unit;
  }
  world.phantom.at = {stage_middle + px(120) * sine(world.tick % 1024 * 2) / unit,
                      stage_top + px(186) + px(16) * sine(world.tick % 1024 * 5) / unit};
}

Cues step(World& world, const Controls& controls, entracte::Random& random) {
  Turn turn{world, random};
  ++world.tick;
  for (int* left : {&world.beam, &world.wide, &world.narrow, &world.fire, &world.shake,
                    &world.paddle.recoil, &world.phantom.flinch}) {
    if (*left > 0) --*left;
  }
  std::erase_if(world.effects,
                [&](const Effect& effect) { return world.tick - effect.born >= effect_ticks; });
  steer_paddle(world, controls);
  move_scenery(world);

  switch (world.phase) {
    case Phase::serve: serve(turn, controls.fire); break;
    case Phase::rally: rally(turn, controls.fire); break;
    case Phase::missed:
      if (world.phase_ticks() >= second) begin_serve(world);
      break;
    case Phase::cleared: celebrate(turn); break;
    case Phase::lost: break;
  }
  return turn.cues;
}

bool is_over(const World& world) {
  if (world.phase == Phase::lost) return world.phase_ticks() >= effect_ticks;
  return world.phase == Phase::cleared && world.phase_ticks() >= 110 + effect_ticks;
}

}  // namespace limelight
