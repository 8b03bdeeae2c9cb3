#pragma once

#include <atomic>
#include <cstdint>
#include <stdexcept>

#include <entracte/kit.hpp>

/// A game that has every kind of moment which cannot be restored, and can tell when it was saved in
/// one.
namespace entracte::testing::quest {

using namespace std::chrono_literals;

/// What goes wrong while it is set.
enum class Fault : std::uint8_t { none, quest_load, dungeon_load, dungeon_fails, dungeon_throws };
enum class Guarding : std::uint8_t { allows, refuses, asks };

/// A service, which outlives the game.
struct World {
  std::atomic<Fault> fault = Fault::none;
  Guarding guarding = Guarding::allows;
  bool throw_in_update = false;
  int runs = 0;  ///< How many have begun.
};

/// What goes from one level to the next.
struct Progress {
  int run = 0;
  int level = 0;
  int steps = 0;
};

inline void load_file(State& state, Fault fault, const char* file) {
  load(state, [&world = state.use<World>(), fault, file](LoadProgress& progress) {
    if (world.fault == fault) progress.fail(std::string(file) + " is missing");
  });
}

struct Phase : State, Saveable {
  static constexpr SavedAs saved_as{"Phase"};
  void fields(Archive& /*archive*/) override {}
  void on_update(const Tick& tick) override {
    if (tick.index >= 5) pop();
  }
};

struct Leave : screens::Confirm {
  Leave() : Confirm("Leave?") {}
};

/// Its int is the level. Only a `Quest` for which `can_go_on` holds may ever be restored.
struct Quest : State, Saveable {
  explicit Quest(int level) : Quest(Progress{.level = level}) {}
  explicit Quest(const Progress& from) : built_from(from.level), progress(from) {
    load_file(*this, Fault::quest_load, "world.map");
  }

  void fields(Archive& archive) override {
    archive("run", progress.run)("level", progress.level)("steps", progress.steps);
    archive("half_updated", half_updated)("over", over)("in_dungeon", in_dungeon)("phases", phases);
  }

  void on_enter() override {
    if (progress.run == 0) progress.run = ++use<World>().runs;
    guard(*this, [this]() -> Verdict {
      if (use<World>().guarding == Guarding::asks) return push<Leave>();
      return use<World>().guarding == Guarding::allows;
    });
    child_stack(*this).on_empty([this] {
      const auto refill = [this] { child_stack(*this).push<Phase>(); };
      const auto later = [this, refill] { after(*this, 40ms, refill); };
      if (++phases % 2 == 0) return refill();
      phases % 4 == 1 ? later() : void(after(*this, 20ms, later));
    });
    if (restored()) return;
    steps_on_entering = progress.steps;
    child_stack(*this).push<Phase>();
  }

  // The guard's question has been answered. After a yes it leaves at once.
  void on_resume() override {
    if (use<World>().guarding == Guarding::asks) over = false;
  }

  void on_update(const Tick& /*tick*/) override {
    half_updated = true;
    if (std::exchange(use<World>().throw_in_update, false)) throw std::runtime_error("a bug");
    ++progress.steps;
    half_updated = false;
  }

  void keep_running() {
    use<screens::Shell>().keep_running(*this);
    runs_under_menu = true;
  }
  bool can_go_on();
  void enter_dungeon();
  void next_level(bool by_cutscene);
  virtual std::unique_ptr<State> make_next(const Progress& next) const = 0;

  int built_from;
  int steps_on_entering = 0;
  Progress progress;
  bool half_updated = false;
  bool over = false;  ///< It has asked to be replaced, and will not ask again.
  bool in_dungeon = false;
  int phases = 0;
  bool runs_under_menu = false;
};

struct Solo : Quest {
  static constexpr SavedAs saved_as{"Solo"};
  using Quest::Quest;
  std::unique_ptr<State> make_next(const Progress& next) const override {
    return std::make_unique<Solo>(next);
  }
};

struct Duo : Solo {
  static constexpr SavedAs saved_as{"Duo"};
  using Solo::Solo;
  std::unique_ptr<State> make_next(const Progress& next) const override {
    return std::make_unique<Duo>(next);
  }
};

/// A saved state above the quest.
struct Dungeon : State, Saveable {
  static constexpr SavedAs saved_as{"Dungeon"};
  Dungeon() { load_file(*this, Fault::dungeon_load, "dungeon.map"); }
  void fields(Archive& /*archive*/) override {}
  void on_enter() override {
    if (use<World>().fault == Fault::dungeon_fails) fail("the door is missing");
    if (use<World>().fault == Fault::dungeon_throws) throw std::runtime_error("a bug");
  }
  void on_update(const Tick& tick) override {
    if (tick.index < 40) return;
    stack().find<Quest>()->in_dungeon = false;
    pop();
  }
};

/// It is not saved, and takes the quest's place.
struct Cutscene : State {
  Cutscene(bool is_duo, const Progress& next) : duo(is_duo), progress(next) {}
  void on_enter() override {
    after(*this, 100ms, [this] { duo ? change<Duo>(progress) : change<Solo>(progress); });
  }
  bool duo;
  Progress progress;
};

inline bool Quest::can_go_on() {
  return !half_updated && !over && child_stack(*this).size() > 0 &&
         in_dungeon == (stack().find<Dungeon>() != nullptr);
}

inline void Quest::enter_dungeon() {
  in_dungeon = true;
  push<Dungeon>();
}

inline void Quest::next_level(bool by_cutscene) {
  over = true;
  const Progress next{progress.run, progress.level + 1, progress.steps};
  use<screens::Shell>().reach_level(next.level);
  if (by_cutscene) {
    change<Cutscene>(dynamic_cast<Duo*>(this) != nullptr, next);
  } else {
    change(make_state(stack(), [&] { return make_next(next); }));
  }
}

inline const ScoreTable table{.size = 100};

/// It starts on the title, which has "Two players" too. A load takes four ticks.
inline Driver start(World& world, const std::string& folder = {}) {
  const auto setup = [&world](Stack& stack) {
    stack.provide(world);
    stack.use<Saves>().add<Phase>();
    stack.use<Rewind>().snapshot_every(4);
    const auto two_players = [](State& title) { title.use<screens::Shell>().start<Duo>(title); };
    screens::add_shell<Solo, Duo, Dungeon>(
        stack, {.scores = {{.table = table}},
                .title_items = {{"Two players", two_players}},
                .transitions = {Transition(), Transition(), Transition()}});
  };
  return Driver(
      program<screens::Title>({.title = "Quest", .width = 640, .height = 360, .setup = setup}),
      {.data_dir = folder, .load_ticks = 4, .throw_on_stack_error = false});
}

}  // namespace entracte::testing::quest
