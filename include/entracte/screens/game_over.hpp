#pragma once

#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// A line of a game's summary, such as `{"Best combo", ui::verbatim("12")}`.
struct Stat {
  ENTRACTE_AWAIT_SAFE ui::Text label{};
  ENTRACTE_AWAIT_SAFE ui::Text value{};
};

struct GameOverConfig {
  ENTRACTE_AWAIT_SAFE ui::Text heading{};  ///< By default "Game over", or "Victory".
  ENTRACTE_AWAIT_SAFE ui::Text score{};    ///< Shown large.
  ENTRACTE_AWAIT_SAFE ui::Text remark{};   ///< Beneath the score: "New record!"
  ENTRACTE_AWAIT_SAFE std::vector<Stat> stats{};
  /// Such as Retry. Without any, Confirm pops.
  ENTRACTE_AWAIT_SAFE std::vector<MenuItem> items{};
  ENTRACTE_AWAIT_SAFE Step on_back{};        ///< By default Back pops.
  ENTRACTE_AWAIT_SAFE Factory background{};  ///< As for the title.
};

/// The end of a game that was lost.
class GameOver : public State {
 public:
  explicit GameOver(GameOverConfig config = {});

 protected:
  void on_enter() override;
  void on_draw(const Frame& frame) override;

 private:
  friend class Victory;
  GameOverConfig config_;
  bool won_ = false;
};

/// The end of a level, in a panel over it. It has no background, and its heading is "Level
/// complete" by default.
class LevelComplete : public State {
 public:
  explicit LevelComplete(GameOverConfig config = {});

 protected:
  void on_enter() override;

 private:
  GameOverConfig config_;
};

/// The end of a game that was won.
class Victory : public GameOver {
 public:
  explicit Victory(GameOverConfig config = {});
};

}  // namespace entracte::screens
