#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/core/stack.hpp>
#include <entracte/flow/load.hpp>
#include <entracte/flow/transition.hpp>
#include <entracte/screens/credits.hpp>
#include <entracte/screens/game_over.hpp>
#include <entracte/screens/high_scores.hpp>
#include <entracte/screens/intro.hpp>
#include <entracte/screens/level_select.hpp>
#include <entracte/screens/options.hpp>
#include <entracte/screens/title.hpp>
#include <entracte/storage/saves.hpp>

namespace entracte::screens {

/// How a game ended.
struct Result {
  bool won = false;
  std::optional<std::int64_t> score{};  ///< Without one, no table is entered.
  int table = 0;                        ///< An index into `ShellConfig::scores`.
  ENTRACTE_AWAIT_SAFE std::vector<Stat> stats{};
};

/// The game's own screens, in place of the ready-made ones: `.title = screens::make<MyTitle>()`.
/// They go on through `use<Shell>()`; those that are pushed just pop.
struct Replacements {
  ENTRACTE_AWAIT_SAFE Factory title{};
  ENTRACTE_AWAIT_SAFE Factory level_select{};  ///< Pushed.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<State>(LoadStatus)> loading{};
  ENTRACTE_AWAIT_SAFE Factory pause{};    ///< Pushed.
  ENTRACTE_AWAIT_SAFE Factory options{};  ///< Pushed.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<State>(const Result&)> game_over{};
  /// Pushed. It is given the suggested name.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<Returns<std::string>>(const std::string&)>
      name_entry{};
  /// Pushed. It is given the index of the table to open on.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<State>(int)> high_scores{};
  ENTRACTE_AWAIT_SAFE Factory credits{};  ///< Pushed.
};

/// Each that is left empty has a default. `Transition()` is a cut.
struct ShellTransitions {
  ENTRACTE_AWAIT_SAFE std::optional<Transition> page{};  ///< Between menus.
  /// For the pause menu and dialogs.
  ENTRACTE_AWAIT_SAFE std::optional<Transition> panel{};
  ENTRACTE_AWAIT_SAFE std::optional<Transition> play{};  ///< Into a game, and out of it.
};

/// What the shell needs to know of the game. Name the ones that you need, in this order. The title
/// leaves out Levels, High scores and Credits if the game has none.
struct ShellConfig {
  ENTRACTE_AWAIT_SAFE ui::Text name{};
  ENTRACTE_AWAIT_SAFE ui::Text tagline{};
  ENTRACTE_AWAIT_SAFE std::vector<Splash> splash{};
  /// Runs behind the title and the end of a game.
  ENTRACTE_AWAIT_SAFE Factory background{};
  ENTRACTE_AWAIT_SAFE Music music{};  ///< For the title and the screens that it opens.
  ENTRACTE_AWAIT_SAFE std::vector<Level> levels{};
  ENTRACTE_AWAIT_SAFE std::vector<Leaderboard> scores = std::vector<Leaderboard>(1);
  ENTRACTE_AWAIT_SAFE OptionsConfig options{};
  ENTRACTE_AWAIT_SAFE std::vector<Credit> credits{};
  ENTRACTE_AWAIT_SAFE std::vector<MenuItem> title_items{};  ///< They stand before Options.
  ENTRACTE_AWAIT_SAFE std::vector<MenuItem> pause_items{};  ///< They stand before Options.
  int name_length = 12;
  /// False leaves `menu_action::pause` to the game, which then calls `Shell::pause`.
  bool pause_key = true;
  /// Whether losing the focus or a player's gamepad pauses.
  bool auto_pause = true;
  /// The name of the autosave. Empty turns it off.
  ENTRACTE_AWAIT_SAFE std::string autosave = "autosave";
  ENTRACTE_AWAIT_SAFE ShellTransitions transitions{};
  ENTRACTE_AWAIT_SAFE Replacements replace{};
};

}  // namespace entracte::screens

namespace entracte::detail {
class ShellFlow;

struct PlayTypes {
  std::function<std::unique_ptr<State>(int level)> make;
  State* (*find)(Stack&);
  bool saveable;
};
}  // namespace entracte::detail

namespace entracte::screens {

/// Joins the screens around the game's own `Play`: `use<screens::Shell>()`. It pauses, autosaves,
/// unlocks levels and records scores. Each `from` is the state that makes the request. Levels count
/// from 0.
class Shell {
 public:
  /// Use `add_shell`.
  Shell(Stack& stack, ShellConfig config, detail::PlayTypes play);
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  // For the game's Play.

  /// Ends the game: removes the autosave and goes on to `GameOver` or `Victory`. A score that earns
  /// a place is recorded even if the player skips the name.
  void finish(State& from, Result result);
  /// Unlocks a level, and makes it the one where Restart and Retry begin.
  void reach_level(int level);
  /// Opens the pause menu as soon as the game takes input.
  void pause();

  // For screens of the game's own.

  /// Starts a new game, in place of the whole stack.
  void start(State& from, int level = 0);
  /// The same, on the level last started or reached.
  void restart(State& from);
  bool can_continue() const;
  /// Restores the autosave under the pause menu, or tells the player why it cannot.
  void continue_game(State& from);
  /// Autosaves a game in progress, and puts the title in place of the whole stack.
  void show_title(State& from);
  void show_levels(State& from);
  void show_options(State& from);
  void show_high_scores(State& from, int table = 0);
  void show_credits(State& from);
  /// The place, from 0, that the last result has earned and not yet been given.
  std::optional<std::size_t> place_earned() const;
  /// Asks for a name, records that result and shows its table, from which Back leads to the title.
  void enter_name(State& from);
  bool is_unlocked(int level) const;
  const ShellConfig& config() const;

 private:
  friend class detail::ShellFlow;
  std::unique_ptr<detail::ShellFlow> flow_;
};

/// Puts the shell around the game's own state. Call it from the runner's `setup`, and run
/// `screens::Intro`.
///
/// `Play` is constructed from the level, an `int`, if it takes one. If it is `Saveable`, the shell
/// tells `Saves` of it, autosaves and offers Continue. `More` are further states that count as
/// play, such as a boss fight that replaces `Play`; tell `Saves` of those yourself.
template <std::derived_from<State> Play, std::derived_from<State>... More>
Shell& add_shell(Stack& stack, ShellConfig config = {}) {
  constexpr bool takes_level = std::constructible_from<Play, int>;
  constexpr bool saveable = std::derived_from<Play, Saveable>;
  static_assert(takes_level || std::default_initializable<Play>,
                "entracte: the shell constructs Play from the level, an int, or from nothing; "
                "give it anything else as a service.");
  if constexpr (saveable && takes_level) {
    stack.use<Saves>().add<Play>(0);
  } else if constexpr (saveable) {
    stack.use<Saves>().add<Play>();
  }
  const auto make_play = []([[maybe_unused]] int level) -> std::unique_ptr<State> {
    if constexpr (takes_level) {
      return std::make_unique<Play>(level);
    } else {
      return std::make_unique<Play>();
    }
  };
  const auto find_play = [](Stack& game) {
    State* found = nullptr;
    for (State* state : std::initializer_list<State*>{game.find<Play>(), game.find<More>()...}) {
      if (state && (!found || state->takes_input())) found = state;
    }
    return found;
  };
  return stack.provide(std::make_unique<Shell>(stack, std::move(config),
                                               detail::PlayTypes{make_play, find_play, saveable}));
}

}  // namespace entracte::screens
