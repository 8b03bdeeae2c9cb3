#pragma once

#include <array>

#include "game/acts.hpp"
#include "sound/effects.hpp"
#include "sound/tunes.hpp"

namespace limelight {

/// A service that keeps each sound and tune from its first use on.
class Repertoire {
 public:
  const entracte::Sound& sound(Cue cue) {
    entracte::Sound& kept = sounds_.at(static_cast<std::size_t>(cue));
    if (!kept) kept = make_sound(cue);
    return kept;
  }

  const entracte::Music& tune(int act) {
    entracte::Music& kept = tunes_.at(act);
    if (!kept) kept = act_tune(act);
    return kept;
  }

 private:
  std::array<entracte::Sound, cue_count> sounds_;
  std::array<entracte::Music, act_count> tunes_;
};

}  // namespace limelight
