#pragma once

#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

struct Level {
  ENTRACTE_AWAIT_SAFE ui::Text name{};
  /// Its name in `Unlocks`. By default it is "level-1", "level-2" and so on; name the levels if a
  /// later version of the game may put them in another order.
  ENTRACTE_AWAIT_SAFE std::string id{};
  bool unlocked = false;  ///< Open from the start, as the first level always is.
  /// Small print beneath its name. The shell puts the best result there.
  ENTRACTE_AWAIT_SAFE ui::Text note{};
};

/// A grid of levels, of which those that `Unlocks` lacks are locked. It answers with the index of
/// the one chosen, or with nothing for Back.
class LevelSelect : public Returns<int> {
 public:
  /// With `on_choice`, it calls that and stays, in place of answering.
  explicit LevelSelect(std::vector<Level> levels,
                       std::function<void(State& screen, int level)> on_choice = {});

 protected:
  void on_enter() override;

 private:
  std::vector<Level> levels_;
  std::function<void(State&, int)> on_choice_;
};

}  // namespace entracte::screens
