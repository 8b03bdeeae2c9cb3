#pragma once

#include <vector>

#include <entracte/audio/sound.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

struct TitleConfig {
  ui::Text name{};
  ui::Text tagline{};
  std::vector<MenuItem> items{};
  /// A state that runs and draws behind the menu, and gets no input. By default, drifting lights.
  Factory background{};
  Music music{};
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
