#pragma once

#include <vector>

#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// A line of a game's summary, such as `{"Best combo", ui::verbatim("12")}`.
struct Stat {
  ui::Text label{};
  ui::Text value{};
};

struct GameOverConfig {
  ui::Text heading{};  ///< By default "Game over", or "Victory".
  ui::Text score{};    ///< Shown large.
  ui::Text remark{};   ///< Beneath the score: "New record!"
  std::vector<Stat> stats{};
  /// Such as Retry. Without any, Confirm pops.
  std::vector<MenuItem> items{};
  Step on_back{};        ///< By default Back pops.
  Factory background{};  ///< As for the title.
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

/// The end of a game that was won.
class Victory : public GameOver {
 public:
  explicit Victory(GameOverConfig config = {});
};

}  // namespace entracte::screens
