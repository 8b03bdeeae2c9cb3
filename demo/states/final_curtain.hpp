#pragma once

#include <entracte/entracte.hpp>

#include "art/theatre.hpp"

namespace limelight {

/// Behind the end of a game: the curtain comes in from both sides.
class FinalCurtain : public entracte::State {
 public:
  explicit FinalCurtain(bool already_closed) : closed_(already_closed ? 1 : 0) {}

 protected:
  void on_enter() override;
  void on_update(const entracte::Tick& tick) override;
  void on_draw(const entracte::Frame& frame) override;

 private:
  entracte::Image velvet_ = paint_velvet();
  float closed_;
  float seconds_ = 0;
};

}  // namespace limelight
