#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include <entracte/app/random.hpp>

#include "game/world.hpp"

namespace limelight {

/// What the player does in one tick.
struct Controls {
  int steer = 0;             ///< From `-unit` to `unit`.
  std::optional<int> aim{};  ///< Where the mouse has just moved to.
  bool fire = false;
};

/// Things that make a sound.
enum class Cue : std::uint8_t {
  serve,
  paddle,
  wall,
  shatter,
  clang,
  blast,
  prize,
  stung,
  charged,
  beam,
  phantom,
  miss,
  applause,
};
inline constexpr std::size_t cue_count = static_cast<std::size_t>(Cue::applause) + 1;
using Cues = std::bitset<cue_count>;

/// Plays one tick, a sixtieth of a second.
Cues step(World& world, const Controls& controls, entracte::Random& random);

/// Whether the act is won or lost, and its last effects have been seen.
bool is_over(const World& world);

/// Puts a ball on the paddle.
void begin_serve(World& world);
/// Puts the bricks and the phantom where they are at `world.tick`.
void move_scenery(World& world);

/// Controls that play a decent game, for the title screen.
Controls understudy(const World& world);

}  // namespace limelight
