#pragma once

#include <chrono>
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
#include <entracte/screens/achievements.hpp>
#include <entracte/screens/credits.hpp>
#include <entracte/screens/game_over.hpp>
#include <entracte/screens/high_scores.hpp>
#include <entracte/screens/how_to_play.hpp>
#include <entracte/screens/intro.hpp>
#include <entracte/screens/level_select.hpp>
#include <entracte/screens/new_game.hpp>
#include <entracte/screens/options.hpp>
#include <entracte/screens/save_slots.hpp>
#include <entracte/screens/title.hpp>
#include <entracte/storage/saves.hpp>

namespace entracte::screens {

/// How a game or a level ended.
struct Result {
  bool won = false;
  std::optional<std::int64_t> score{};  ///< Without one, no table is entered.
  int table = 0;                        ///< An index into `ShellConfig::scores`.
  ENTRACTE_AWAIT_SAFE std::vector<Stat> stats{};
  ENTRACTE_AWAIT_SAFE ui::Text heading{};  ///< In place of the screen's own: "Player 1 wins".
  /// For `complete_level`, whose `score` is the level's own: the whole game's so far. After the
  /// last level, this is what enters the table.
  std::optional<std::int64_t> total{};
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
  /// Pushed. It calls `choose` and then `next`.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<State>(Step next)> new_game{};
  /// Pushed over the level. Popping it goes on to the next one.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<State>(const Result&)> level_complete{};
  /// Pushed. It is given what the ready-made one would be.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<State>(const SaveSlotsConfig&)> save_slots{};
  ENTRACTE_AWAIT_SAFE Factory achievements{};  ///< Pushed.
  ENTRACTE_AWAIT_SAFE Factory how_to_play{};   ///< Pushed.
  ENTRACTE_AWAIT_SAFE Factory attract{};       ///< Pushed.
};

/// Each that is left empty has a default. `Transition()` is a cut.
struct ShellTransitions {
  ENTRACTE_AWAIT_SAFE std::optional<Transition> page{};  ///< Between menus.
  /// For the pause menu and dialogs.
  ENTRACTE_AWAIT_SAFE std::optional<Transition> panel{};
  ENTRACTE_AWAIT_SAFE std::optional<Transition> play{};  ///< Into a game, and out of it.
};

/// The saves that the player makes, besides the autosave.
struct ShellSaves {
  int slots = 0;
  /// F5 saves and F9 loads, as the actions "quick_save" and "quick_load".
  bool quick = false;
  /// What a slot says of the game, given its play state. By default its level, mode and difficulty.
  ENTRACTE_AWAIT_SAFE std::function<std::string(State& play)> label{};
};

/// What plays when the title has been left alone.
struct AttractMode {
  ENTRACTE_AWAIT_SAFE std::string recording{};  ///< The path of a file that `--record` wrote.
  AnyDuration after = std::chrono::seconds(20);
};

/// What the shell needs to know of the game. Name the ones that you need, in this order. The player
/// sees nothing of what is left empty.
struct ShellConfig {
  ENTRACTE_AWAIT_SAFE ui::Text name{};
  ENTRACTE_AWAIT_SAFE ui::Text tagline{};
  ENTRACTE_AWAIT_SAFE ui::Text version{};  ///< Small print on the title.
  ENTRACTE_AWAIT_SAFE std::vector<Splash> splash{};
  /// Runs behind the title and the end of a game.
  ENTRACTE_AWAIT_SAFE Factory background{};
  ENTRACTE_AWAIT_SAFE Music music{};  ///< For the title and the screens that it opens.
  ENTRACTE_AWAIT_SAFE std::vector<Mode> modes{};
  ENTRACTE_AWAIT_SAFE std::vector<Mode> difficulties{};
  ENTRACTE_AWAIT_SAFE std::vector<Level> levels{};
  /// What a level's score means: its heading, its format and whether `table.better` is lower.
  ENTRACTE_AWAIT_SAFE Leaderboard level_score{};
  /// Makes the state for Next level, for a game that carries lives or points over from the last.
  ENTRACTE_AWAIT_SAFE std::function<std::unique_ptr<State>(State& finished, int level)>
      next_level{};
  ENTRACTE_AWAIT_SAFE std::vector<Leaderboard> scores = std::vector<Leaderboard>(1);
  ENTRACTE_AWAIT_SAFE std::vector<Achievement> achievements{};
  ENTRACTE_AWAIT_SAFE ShellSaves saves{};
  ENTRACTE_AWAIT_SAFE std::vector<HelpPage> how_to_play{};
  ENTRACTE_AWAIT_SAFE OptionsConfig options{};
  ENTRACTE_AWAIT_SAFE std::vector<Credit> credits{};
  ENTRACTE_AWAIT_SAFE std::vector<MenuItem> title_items{};  ///< They stand before Options.
  /// The title's whole menu, in place of the usual one. An item with nothing to show is left out.
  ENTRACTE_AWAIT_SAFE std::vector<TitleEntry> title_menu{};
  ENTRACTE_AWAIT_SAFE AttractMode attract{};
  /// Whether the title offers to erase every save, unlock and score.
  bool reset_progress = false;
  /// Called after that, for what the game keeps by itself.
  ENTRACTE_AWAIT_SAFE std::function<void()> on_reset{};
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

/// A kind of state that counts as play.
struct PlayType {
  TypeId id;
  Matcher matches;
  int bases;  ///< How many of the play types it is or derives from.
  bool takes_level;
  std::string_view saved_as{};  ///< Empty if it is not saved.
  /// Null if the shell cannot construct it.
  std::unique_ptr<State> (*make)(int level) = nullptr;
};

/// Also tells `Saves` of `S`, unless the game has.
template <class S, class... All>
PlayType add_play_type(Saves& saves) {
  constexpr bool takes_level = std::constructible_from<S, int>;
  PlayType type{type_id<S>, match_state<S>, (int{std::derived_from<S, All>} + ...), takes_level};
  if constexpr (takes_level) {
    type.make = [](int level) -> std::unique_ptr<State> { return std::make_unique<S>(level); };
  } else if constexpr (std::default_initializable<S>) {
    type.make = [](int /*level*/) -> std::unique_ptr<State> { return std::make_unique<S>(); };
  }
  if constexpr (std::derived_from<S, Saveable> && requires { S::saved_as; }) {
    type.saved_as = S::saved_as.name;
    if (saves.knows(type.saved_as)) return type;
    if constexpr (takes_level) {
      saves.add<S>(0);
    } else if constexpr (std::default_initializable<S>) {
      saves.add<S>();
    }
  }
  return type;
}
}  // namespace entracte::detail

namespace entracte::screens {

/// Joins the screens around the game's own `Play`: `use<screens::Shell>()`. It pauses, autosaves,
/// unlocks levels and records scores. Each `from` is the state that makes the request. Levels count
/// from 0.
class Shell {
 public:
  /// Use `add_shell`.
  Shell(Stack& stack, ShellConfig config, std::vector<detail::PlayType> play_types);
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  // For the game's Play.

  /// Ends the game, if its guards agree: records a score that earns a place, removes the autosave
  /// and goes on to `GameOver` or `Victory`. If one refuses, the game goes on.
  void finish(State& from, Result result);
  /// Ends the level: keeps its best score, unlocks the next and shows `LevelComplete` over it.
  /// After the last of `ShellConfig::levels` it is `finish`, with a win.
  void complete_level(State& from, Result result = {});

  /// Of the game that is being played or constructed, or else of the next one. Each is an index
  /// into its list in `ShellConfig`.
  int mode() const;
  int difficulty() const;

  /// Since the game was started, without the time in menus.
  Duration time_played() const;

  /// `screens::achieve` for the one of `ShellConfig::achievements` with that id.
  bool achieve(State& from, std::string_view id, std::int64_t steps = 1);

  /// Unlocks a level, makes it the one where Restart and Retry begin, and autosaves once it has
  /// begun. Call it for each new level, before the `change` to it or from its `on_enter`.
  void reach_level(int level);
  /// Opens the pause menu, also over a state that the game has pushed.
  void pause();
  /// From its next opening, the pause menu and the screens that it opens leave `play` running, as
  /// an online match needs. Losing the focus opens no menu. It ends with that state.
  void keep_running(const State& play, bool keep = true);

  // For screens of the game's own.

  /// What Play on the title does: it offers the modes and difficulties, if there are any, and
  /// starts.
  void new_game(State& from);

  /// Sets the mode and difficulty for `start`. They are kept for the next run of the game.
  void choose(GameChoice choice);

  /// Starts a new game, in place of the whole stack. If there is a game in progress or one to
  /// continue, it asks the player first.
  void start(State& from, int level = 0);
  /// The same with another of the states that were named to `add_shell`.
  template <std::derived_from<State> S>
  void start(State& from, int level = 0) {
    start_as(from, detail::type_id<S>, level);
  }
  /// The same with the state that was played last, on the level last started or reached.
  void restart(State& from);
  /// After `complete_level`: goes on to the next level, or plays the same one again.
  void next_level(State& from);
  void retry_level(State& from);

  bool can_continue() const;
  /// Restores the newest save that can be restored, under the pause menu, and tells the player of
  /// any that could not.
  void continue_game(State& from);
  /// Autosaves a game in progress, and puts the title in place of the whole stack.
  void show_title(State& from);
  void show_levels(State& from);
  void show_options(State& from);
  void show_high_scores(State& from, int table = 0);
  void show_credits(State& from);
  void show_saves(State& from);
  void show_achievements(State& from);
  void show_how_to_play(State& from);

  /// Asks the player, and then erases every save, unlock and score.
  void reset_progress(State& from);

  /// `ShellConfig::scores`, with a table for each mode or difficulty where it asks for that. This
  /// is what `show_high_scores` counts in.
  const std::vector<Leaderboard>& tables() const;

  /// The best score of a level in the present mode and difficulty.
  std::optional<std::int64_t> best(int level) const;
  /// The place, from 0, that the last result has earned, until the player has given a name.
  std::optional<std::size_t> place_earned() const;
  /// Asks for that name and shows the table, from which Back leads to the title.
  void enter_name(State& from);
  bool is_unlocked(int level) const;
  const ShellConfig& config() const;

 private:
  friend class detail::ShellFlow;
  void start_as(State& from, detail::TypeId type, int level);

  std::unique_ptr<detail::ShellFlow> flow_;
};

/// Puts the shell around the game's own state. Call it from the runner's `setup`, and run
/// `screens::Intro`.
///
/// `Play` is constructed from the level, an `int`, if it takes one. If it is `Saveable`, the shell
/// tells `Saves` of it, autosaves and offers Continue. `More` are further states that count as
/// play, such as a two-player game or a boss fight that replaces `Play`, and are treated alike. If
/// one of those needs other arguments, give them to `Saves::add`; Restart then goes back to the
/// state before it.
template <std::derived_from<State> Play, std::derived_from<State>... More>
Shell& add_shell(Stack& stack, ShellConfig config = {}) {
  static_assert(std::constructible_from<Play, int> || std::default_initializable<Play>,
                "entracte: the shell constructs Play from the level, an int, or from nothing; "
                "give it anything else as a service.");
  Saves& saves = stack.use<Saves>();
  std::vector<detail::PlayType> types{detail::add_play_type<Play, Play, More...>(saves),
                                      detail::add_play_type<More, Play, More...>(saves)...};
  return stack.provide(std::make_unique<Shell>(stack, std::move(config), std::move(types)));
}

}  // namespace entracte::screens
