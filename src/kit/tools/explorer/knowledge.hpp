#pragma once

#include <map>
#include <set>
#include <string>

#include "tools/explorer/flow_graph.hpp"
#include "tools/explorer/run.hpp"

namespace entracte::detail {

/// What the explorer has learnt so far. It grows only by reports, so the process that plays and
/// the one that outlives it stay in step.
///
/// | topic | fields |
/// |---|---|
/// | `O` | screen, move, appeal in hundredths: a move is on offer |
/// | `T` | screen, move: it is being tried |
/// | `G` | screen, move, screen, ticks: it led there |
/// | `E` | from, to, request: a change of state |
/// | `X` | state: it left by the game's own doing |
class Knowledge {
 public:
  struct Tried {
    double appeal = 0;
    int count = 0;
    std::uint64_t ticks = 0;  ///< That it took the last time.
    std::string led_to;       ///< Empty unless it changed the screen the last time.
    bool faulty = false;
  };

  void learn(const Report& report);
  /// The move last tried has met a fault, so it is not worth trying again.
  void blame_last_move();

  /// Null if the move is not known on that screen.
  const Tried* find(const std::string& screen, const std::string& move) const;
  /// How much trying the move now promises: itself, or what is left to try where it leads.
  double promise(const Tried& move) const;
  /// Works out anew what each screen promises.
  void review();

  std::uint64_t idle_ticks() const { return idle_ticks_; }
  const FlowGraph& graph() const { return graph_; }
  /// States on which many moves were tried and that never left.
  std::set<std::string> traps() const;

 private:
  struct Screen {
    std::map<std::string, Tried> moves;
    double promise = 0;
    int tries = 0;
  };
  std::map<std::string, Screen> screens_;
  std::pair<std::string, std::string> last_move_;
  std::uint64_t idle_ticks_ = 0;
  FlowGraph graph_;
  std::set<std::string> left_;
};

}  // namespace entracte::detail
