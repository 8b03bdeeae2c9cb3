#pragma once

#include <deque>

#include "tools/explorer/knowledge.hpp"
#include "tools/explorer/moves.hpp"
#include "tools/script/pilot.hpp"

namespace entracte::detail {

/// Plays one life of the game, from its start until it quits or has been played for long enough.
/// Besides what `Knowledge` learns, it reports each script line before it plays it (`L`: the line,
/// and the stack if a move begins with it).
class Player final : public Stage, public Observer {
 public:
  struct Budget {
    std::uint64_t total;  ///< Ticks for the whole exploration.
    std::uint64_t spent;  ///< In earlier lives.
  };
  Player(App& app, Knowledge knowledge, Reporter report, std::uint64_t seed, Budget budget);

  void feed() override;
  void stopping() override { ending_ = true; }
  void before_hook(State& state, Hook hook) override;
  void on_child(Stack& child) override { add_observer(child, *this); }

 private:
  /// A move that changed the stack, and where it was made.
  struct Step {
    std::string stack;
    std::string screen;
    std::size_t depth = 0;
    Move move{};
  };

  void tell(const Report& report);
  bool is_closing() const;
  bool next_line();
  void end_move();
  void begin_move();
  Move pick(const std::vector<Move>& moves);
  std::uint64_t idling_limit(const Move& move) const;
  void look_for_growth(const Step& now);
  Step here() const;

  App& app_;
  Pilot pilot_;
  Knowledge knowledge_;
  Reporter report_;
  Random random_;
  Budget budget_;
  FlowWatch flow_;

  std::optional<Step> current_;
  std::deque<std::string> lines_;
  std::uint64_t began_ = 0;
  std::uint64_t idle_until_ = 0;
  bool first_line_ = false;
  bool busy_ = false;
  bool ending_ = false;
  int moves_ = 0;
  int moves_here_ = 0;
  std::vector<Step> trail_;  ///< The way here, without its loops.
  std::deque<Step> plan_;    ///< A way that has made the stack grow, to be gone again.
};

}  // namespace entracte::detail
