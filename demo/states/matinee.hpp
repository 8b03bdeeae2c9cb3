#pragma once

#include <entracte/app/random.hpp>
#include <entracte/entracte.hpp>

#include "art/picture.hpp"

namespace limelight {

/// Behind the title: a small theatre in which the understudy plays one act after another.
class Matinee : public entracte::State {
 protected:
  void on_enter() override;
  void on_update(const entracte::Tick& tick) override;
  void on_draw(const entracte::Frame& frame) override;

 private:
  entracte::Task perform();

  World world_;
  Backdrop backdrop_;
  entracte::Random random_{7};  ///< Its own, so that time spent on the title changes no game.
  float lights_ = 1;
};

}  // namespace limelight
