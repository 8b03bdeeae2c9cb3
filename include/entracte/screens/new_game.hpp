#pragma once

#include <functional>
#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// A way to play, or a difficulty.
struct Mode {
  ENTRACTE_AWAIT_SAFE ui::Text name{};
  ENTRACTE_AWAIT_SAFE ui::Text note{};
  /// Its name in saves and score tables. By default it is the English name, so give one before you
  /// change that.
  ENTRACTE_AWAIT_SAFE std::string id{};
  /// It is offered first, and has the scores and saves from before the game had modes.
  bool usual = false;
  /// For a mode: which of the states that were named to `add_shell` it starts, from 0.
  int play = 0;
};

/// Indices into the lists of modes and difficulties.
struct GameChoice {
  int mode = 0;
  int difficulty = 0;

  bool operator==(const GameChoice&) const = default;
};

/// Offers the modes and the difficulties, either of which may be empty. It answers with the choice,
/// or with nothing for Back.
class NewGame : public Returns<GameChoice> {
 public:
  /// It opens on `first`. With `on_choice`, it calls that and stays, in place of answering.
  NewGame(std::vector<Mode> modes, std::vector<Mode> difficulties, GameChoice first = {},
          std::function<void(State& screen, GameChoice choice)> on_choice = {});

 protected:
  void on_enter() override;

 private:
  void add_buttons(const std::vector<Mode>& list, int GameChoice::* part);

  std::vector<Mode> modes_;
  std::vector<Mode> difficulties_;
  GameChoice choice_;
  std::function<void(State&, GameChoice)> on_choice_;
};

}  // namespace entracte::screens
