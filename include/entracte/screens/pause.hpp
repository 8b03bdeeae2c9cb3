#pragma once

#include <vector>

#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// A panel over the game. Resume, Back and `menu_action::pause` close it.
class Pause : public State {
 public:
  /// The items stand beneath Resume.
  explicit Pause(std::vector<MenuItem> items = {}, ui::Text heading = "Paused");

 protected:
  void on_enter() override;
  void on_event(Event& event) override;

 private:
  std::vector<MenuItem> items_;
  ui::Text heading_;
};

}  // namespace entracte::screens
