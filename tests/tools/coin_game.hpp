#pragma once

// A small game for the tests of the runner: Title, Play and Pause.

#include <entracte/kit.hpp>

namespace entracte::testing::coins {

struct Gift {
  int coins = 0;
  void fields(Archive& archive) { archive("coins", coins); }
};

/// Ways to make one run of the game differ from another.
struct Rules {
  int start_coins = 0;
  int cheat_at_tick = -1;
  bool can_pause = true;
  std::function<void(State&, const Tick&)> on_play_update{};
  std::function<void(State&)> on_play_draw{};
};

/// Enter starts play. In play, Space earns up to 100 coins, Right moves, Escape pauses and Q quits
/// with status 7. `rules` must outlive the program.
Program program(Rules& rules);

}  // namespace entracte::testing::coins
