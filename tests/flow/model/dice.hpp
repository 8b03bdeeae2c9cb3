#pragma once

// The choices of a random run. The real stack and the model each roll their own dice from one
// seed, so they choose alike for as long as they call the same hooks in the same order.

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/core.hpp>

namespace entracte::testing::model {

enum class Verb {
  push,
  change,
  change_all,
  pop,
  answer,
  pop_to,
  quit,
  fail,
  raise,
  scale,
  post,
  preload
};
/// Each has all that the one before has.
enum class Scope { core, flow, timing };
enum class Guarding { none, decides, asks };

struct Plan {
  int id = 0;
  bool home = false;  ///< What `pop_to` looks for.
  Layer layer{};
  Guarding guarding = Guarding::none;
  bool loads = false;
  bool load_fails = false;
  bool alone = false;
};

struct Action {
  Verb verb = Verb::pop;
  bool by_stack = false;
  bool listens = false;
  int value = 0;
  Plan plan{};
  bool held = false;  ///< With a held transition of two updates.
  bool posts_wait = false;
  bool uses_preload = false;  ///< In place of `plan`, if the state has one.
  int halves = 2;             ///< The time scale, for `value` updates or, with 0, for good.
};

class Dice {
 public:
  /// With `flow`, states also have guards and loads, and wait for answers. With `timing`, they
  /// scale their time, post, preload, load alone, and hold posts and states.
  Dice(std::uint64_t seed, Scope scope)
      : state_(seed * 0x9e3779b97f4a7c15 + 1),
        flow_(scope >= Scope::flow),
        timing_(scope >= Scope::timing) {
    busyness_ = 3 + roll(8);
  }

  int roll(int sides) {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<int>((state_ >> 33) % static_cast<std::uint64_t>(sides));
  }

  Plan plan() {
    Plan made{.id = ++ids_, .home = roll(3) == 0};
    const int pick = roll(16);
    const int bits = pick < 12 ? pick : 0;  // Plain screens are the commonest.
    made.layer = bits >= 10 ? layer::hud : Layer{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    if (flow_ && roll(4) == 0) made.guarding = roll(3) == 0 ? Guarding::decides : Guarding::asks;
    made.loads = flow_ && roll(timing_ ? 3 : 6) == 0;
    made.load_fails = made.loads && roll(4) == 0;
    made.alone = timing_ && made.loads && roll(2) == 0;
    return made;
  }

  Action action() {
    Action made;
    const int pick = roll(100);
    made.verb = pick < 42   ? Verb::push
                : pick < 56 ? Verb::change
                : pick < 59 ? Verb::change_all
                : pick < 68 ? Verb::pop
                : pick < 85 ? Verb::answer
                : pick < 91 ? Verb::pop_to
                : pick < 92 ? Verb::quit
                : pick < 96 ? Verb::fail
                            : Verb::raise;
    made.by_stack = roll(5) == 0 && made.verb != Verb::answer && made.verb != Verb::fail;
    made.listens = flow_ && roll(2) == 0;
    made.value = roll(3);
    if (made.verb <= Verb::change_all) made.plan = plan();
    if (timing_) {
      made.held = made.verb <= Verb::pop_to && roll(4) == 0;
      made.posts_wait = made.verb <= Verb::pop_to && roll(3) == 0;
      made.uses_preload = made.verb <= Verb::change_all && !made.by_stack && roll(2) == 0;
    }
#ifndef __cpp_exceptions
    if (made.verb == Verb::raise) made.verb = Verb::pop;
#endif
    return made;
  }

  /// What one hook does. A run has a budget, so that it ends.
  std::vector<Action> actions() {
    std::vector<Action> all;
    if (timing_ && roll(5) == 0) all.push_back(timing_action());
    if (roll(busyness_) != 0) return all;
    for (int count = 1 + roll(3); count > 0 && budget_-- > 0; --count) all.push_back(action());
    return all;
  }

  /// Loads finish after one to three updates.
  static int updates_for_load(std::uint64_t number) { return 1 + static_cast<int>(number % 3); }

 private:
  Action timing_action() {
    const int pick = roll(3);
    if (pick == 0) return {.verb = Verb::scale, .value = roll(4), .halves = roll(6)};
    if (pick == 1) return {.verb = Verb::post, .value = ++ids_};
    Action made{.verb = Verb::preload, .plan = plan()};
    made.plan.loads = true;
    return made;
  }

  std::uint64_t state_;
  bool flow_;
  bool timing_;
  int busyness_ = 0;
  int ids_ = 0;
  int budget_ = 150;
};

inline constexpr std::size_t depth_limit = 7;

struct Raised {};

inline void raise() {
#ifdef __cpp_exceptions
  throw Raised();  // NOLINT(bugprone-throw-keyword-missing)
#endif
}

/// True if `body` threw.
template <class Body>
bool throws(Body body) {
#ifdef __cpp_exceptions
  try {
    body();
  } catch (const Raised&) {
    return true;
  }
#else
  body();
#endif
  return false;
}

/// What both sides keep: their dice, and a line for everything that happens.
struct Side {
  Side(std::uint64_t seed, Scope scope) : dice(seed, scope) {}
  void note(const std::string& what, int number) {
    log.push_back(what + " " + std::to_string(number));
  }
  Dice dice;
  std::vector<std::string> log;
};

}  // namespace entracte::testing::model
