#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <entracte/audio/sound.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// The items that the shell can put on the title, in their usual order.
enum class TitleItem {
  continue_game,
  play,
  levels,
  load,
  high_scores,
  achievements,
  how_to_play,
  own,  ///< Those of `ShellConfig::title_items`.
  options,
  reset_progress,
  credits,
  quit,
};

/// A line of `ShellConfig::title_menu`.
struct TitleEntry {
  /// One of the shell's, under another name if it has a `label`.
  TitleEntry(TitleItem which, ui::Text label = {}) : item(which), button{std::move(label)} {}
  /// One of the game's own.
  TitleEntry(ui::Text label, Step on_press) : button{std::move(label), std::move(on_press)} {}

  std::optional<TitleItem> item;
  MenuItem button;
};

struct TitleConfig {
  ENTRACTE_AWAIT_SAFE ui::Text name{};
  ENTRACTE_AWAIT_SAFE ui::Text tagline{};
  ENTRACTE_AWAIT_SAFE std::vector<MenuItem> items{};
  /// A state that runs and draws behind the menu, and gets no input. By default, drifting lights.
  ENTRACTE_AWAIT_SAFE Factory background{};
  ENTRACTE_AWAIT_SAFE Music music{};
  ENTRACTE_AWAIT_SAFE ui::Text version{};  ///< Small print in a corner.
};

/// The game's name and its main menu, over a live background.
class Title : public State {
 public:
  /// The shell's title, for a game that starts here and has no splash.
  Title();
  explicit Title(TitleConfig config);

 protected:
  void on_enter() override;
  void on_resume() override;
  void on_draw(const Frame& frame) override;

 private:
  void build();

  TitleConfig config_;
  bool shells_ = false;  ///< The configuration is the shell's.
};

}  // namespace entracte::screens
