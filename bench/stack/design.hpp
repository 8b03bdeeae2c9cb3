#pragma once

// Each design runs the same three workloads, on states whose hooks only bump a counter:
//   frame     one event, one update and one draw
//   change    an event whose hook replaces the state
//   push-pop  two events, whose hooks push a state and pop it

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace bench {

inline volatile unsigned counter = 0;
inline void bump() { counter = counter + 1; }

enum class Workload { frame, change, push_pop };

/// The event that every design gets. It says what the state should do.
struct Input {
  Workload wanted;
};

/// Runs a workload the given number of times.
using Runner = std::function<void(long count)>;

/// `Game` has a constructor that takes a number of paused states, `event`, `update` and `draw`.
template <class Game>
Runner runner_for(Workload workload, int paused) {
  return [game = std::make_shared<Game>(paused), workload](long count) {
    Game& one = *game;
    const Input input{workload};
    if (workload == Workload::frame) {
      for (; count > 0; --count) {
        one.event(input);
        one.update();
        one.draw();
      }
    } else {
      for (count *= workload == Workload::push_pop ? 2 : 1; count > 0; --count) one.event(input);
    }
  };
}

Runner singletons(Workload workload, int paused);
Runner textbook(Workload workload, int paused);
Runner entracte(Workload workload, int paused);
Runner statechart(Workload workload, int paused);
Runner msm(Workload workload, int paused);

/// One update of a state under that many HUDs.
Runner tick_of_huds(int huds);
/// One update of a state in which that many timers, and as many tasks, are waiting.
Runner idle_tick(int waiting);

}  // namespace bench
