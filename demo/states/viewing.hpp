#pragma once

#include <entracte/core/state.hpp>
#include <entracte/storage/settings.hpp>
#include <entracte/ui/look.hpp>

#include "art/picture.hpp"

namespace limelight {

inline const entracte::Setting<bool> screen_shake{"game.screen_shake", true};

inline Viewing viewing_for(const entracte::State& state) {
  const auto& needs = state.use<entracte::ui::Look>().accessibility();
  return {.still = needs.reduced_motion,
          .plain = needs.high_contrast,
          .shake = state.use<entracte::Settings>().get(screen_shake)};
}

}  // namespace limelight
