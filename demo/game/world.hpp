#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/fixed.hpp"

namespace limelight {

// The stage, within a screen of 1280 by 720.
inline constexpr int stage_left = px(200);
inline constexpr int stage_right = px(1080);
inline constexpr int stage_top = px(56);
inline constexpr int stage_bottom = px(720);
inline constexpr int stage_middle = (stage_left + stage_right) / 2;
inline constexpr int paddle_top = px(654);
inline constexpr int net_top = px(692);

inline constexpr int ball_radius = px(9);
inline constexpr Point brick_half{px(32), px(14)};
inline constexpr int phantom_radius = px(64);
inline constexpr int beam_half_width = px(30);

inline constexpr int full_charge = 3000;
inline constexpr int phantom_health = 30;
inline constexpr int max_lives = 6;
inline constexpr int effect_ticks = 60;
inline constexpr int wide_ticks = 15 * 60;
inline constexpr int fire_ticks = 6 * 60;
inline constexpr int narrow_ticks = 5 * 60;

/// What the player carries from one act to the next.
struct Run {
  int act = 0;
  int score = 0;
  int lives = 3;
  int paddle_gifts = 0;
  int beam_gifts = 0;

  bool operator==(const Run&) const = default;
};

enum class BrickKind : std::uint8_t {
  glass,
  silver,  ///< Takes two hits.
  gold,    ///< Only the beam and bombs break it, and it need not be broken.
  bomb,
  star,  ///< Always drops a prize.
};

struct Brick {
  Point at{};
  Point home{};
  Point sway{};  ///< How far it swings from home, on an ellipse.
  int angle = 0;
  BrickKind kind = BrickKind::glass;
  int color = 0;
  int health = 1;
  int fuse = 0;  ///< Ticks until a blast that is on its way arrives.

  bool operator==(const Brick&) const = default;
};

struct Ball {
  Point at{};
  Point direction{};
  std::array<Point, 8> trail{};  ///< Where it was, latest first.

  bool operator==(const Ball&) const = default;
};

enum class DropKind : std::uint8_t { split, wide, fire, net, life, tear };

struct Drop {
  Point at{};
  DropKind kind = DropKind::split;

  bool operator==(const Drop&) const = default;
};

enum class EffectKind : std::uint8_t { shatter, sparks, blast, points, prize, firework };

/// Something that happened lately. Its particles follow from its age, so they cost no updates.
struct Effect {
  EffectKind kind = EffectKind::sparks;
  Point at{};
  int born = 0;
  int value = 0;  ///< A colour, some points or a `DropKind`.

  bool operator==(const Effect&) const = default;
};

struct Paddle {
  int x = stage_middle;
  int last_x = stage_middle;
  int speed = 0;
  int half_width = px(66);
  int aim = 0;  ///< Where the mouse sent it; 0 while keys or a stick steer.
  int recoil = 0;

  bool operator==(const Paddle&) const = default;
};

/// The last act's opponent. The other acts have one with no health.
struct Phantom {
  Point at{};
  int health = 0;
  int flinch = 0;

  bool operator==(const Phantom&) const = default;
};

enum class Phase : std::uint8_t { serve, rally, missed, cleared, lost };

/// One act in play: all that the rules and the picture depend on, but for the random numbers.
struct World {
  Run run{};
  int tick = 0;
  Phase phase = Phase::serve;
  int phase_began = 0;

  Paddle paddle{};
  Phantom phantom{};
  std::vector<Ball> balls{};
  std::vector<Brick> bricks{};
  std::vector<Drop> drops{};
  std::vector<Effect> effects{};

  int ball_speed = 0;
  int streak = 0;  ///< Bricks broken since the paddle last touched a ball.
  int charge = 0;
  bool net = false;

  // Ticks left.
  int beam = 0;
  int wide = 0;
  int narrow = 0;
  int fire = 0;
  int shake = 0;

  int phase_ticks() const { return tick - phase_began; }
  int multiplier() const { return streak < 21 ? 1 + streak / 3 : 8; }

  bool operator==(const World&) const = default;
};

}  // namespace limelight
