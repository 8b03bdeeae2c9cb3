#pragma once

#include <entracte/core/state.hpp>

namespace limelight {

class HowToPlay : public entracte::State {
 protected:
  void on_enter() override;
};

}  // namespace limelight
