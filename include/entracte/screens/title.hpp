#pragma once

#include <vector>

#include <entracte/audio/sound.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

struct TitleConfig {
  ENTRACTE_AWAIT_SAFE ui::Text name{};
  ENTRACTE_AWAIT_SAFE ui::Text tagline{};
  ENTRACTE_AWAIT_SAFE std::vector<MenuItem> items{};
  /// A state that runs and draws behind the menu, and gets no input. By default, drifting lights.
  ENTRACTE_AWAIT_SAFE Factory background{};
  ENTRACTE_AWAIT_SAFE Music music{};
};

/// The game's name and its main menu, over a live background.
class Title : public State {
 public:
  /// The shell's title, for a game that starts here and has no splash.
  Title();
  explicit Title(TitleConfig config);

 protected:
  void on_enter() override;
  void on_draw(const Frame& frame) override;

 private:
  TitleConfig config_;
  bool shells_ = false;  ///< The configuration is the shell's.
};

}  // namespace entracte::screens
