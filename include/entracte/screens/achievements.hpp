#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/graphics/image.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

struct Achievement {
  /// `Unlocks` keeps it as "achievement." and this.
  ENTRACTE_AWAIT_SAFE std::string id{};
  ENTRACTE_AWAIT_SAFE ui::Text name{};
  ENTRACTE_AWAIT_SAFE ui::Text description{};
  std::int64_t goal = 1;  ///< The steps that it takes, over all games. More than one shows a bar.
  bool hidden = false;    ///< The list tells nothing of it until it is earned.
  ENTRACTE_AWAIT_SAFE Image icon{};  ///< By default a star.
};

/// Counts steps towards it. The one that reaches its goal unlocks it with a toast, and gives true.
bool achieve(State& from, const Achievement& achievement, std::int64_t steps = 1);

/// Lists achievements, with how far the player has come.
class Achievements : public State {
 public:
  explicit Achievements(std::vector<Achievement> list);

 protected:
  void on_enter() override;

 private:
  std::vector<Achievement> list_;
};

}  // namespace entracte::screens
