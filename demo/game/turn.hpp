#pragma once

#include "game/rules.hpp"

namespace limelight {

/// What the parts of the rules share during one tick.
struct Turn {
  World& world;
  entracte::Random& random;
  Cues cues{};

  void cue(Cue which) { cues.set(static_cast<std::size_t>(which)); }
  void show(EffectKind kind, Point at, int value = 0) {
    world.effects.push_back({kind, at, world.tick, value});
  }
};

void move_balls(Turn& turn);
/// A brick with no health left stays in the list until the end of the tick.
void strike(Turn& turn, Brick& brick, int damage);
void strike_phantom(Turn& turn, Point at);
void add_charge(Turn& turn, int amount);

}  // namespace limelight
