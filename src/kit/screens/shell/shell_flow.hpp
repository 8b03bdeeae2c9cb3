#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <typeinfo>

#include <entracte/screens/shell.hpp>

#include "screens/shell/player_saves.hpp"
#include "screens/shell/run.hpp"

namespace entracte::detail {

inline Setting<std::string> last_mode() {
  return Setting<std::string>("player.mode", "").unlisted();
}
inline Setting<std::string> last_difficulty() {
  return Setting<std::string>("player.difficulty", "").unlisted();
}

inline constexpr const char* new_game_question =
    "Start a new game? Your current game will be lost.";

/// The shell's insides: the run, and what the shell puts over it.
class ShellFlow {
 public:
  ShellFlow(screens::Shell& owner, Stack& stack, screens::ShellConfig settings,
            std::vector<PlayType> types);
  static ShellFlow& of(screens::Shell& shell) { return *shell.flow_; }

  /// The play state, if nothing but a loading screen stands between it and the player.
  State* pausable() const;
  /// The play state, if what keeps input from it is the game's own: no pause menu or question.
  State* pausable_when_covered() const;
  void open_pause(State& over, const Transition& transition);
  bool pause_is_open() const { return pause_opener_ || pause_menu_; }
  void keep_running(const State& play, bool keep);
  bool keeps_running(const State* play) const { return kept_running_.contains(play); }
  std::unique_ptr<State> make_title() const;
  Transition play_transition() const;

  /// The state that makes a request about the game's stack on behalf of `from`, which may be in a
  /// child stack or on the overlay.
  State& asker_for(State& from) const {
    return &from.stack() == &game || !game.top() ? from : *game.top();
  }
  void open_page(State& from, const screens::Factory& make) const;
  /// Lets the player choose a mode and a difficulty, if there are any, and then goes on.
  void offer_choice(State& from, const screens::Step& next);
  void show_level_complete(State& play, const screens::Result& result, bool is_record,
                           const Transition& transition);
  /// Asks whether to throw a run away, unless such a question is open.
  void ask(State& from, const ui::Text& question,
           std::function<void(State& top, bool agreed)> then);

  /// Menus run at normal speed, whatever slow motion the game was in.
  void hold_time(const State* play);
  void hold_time() { hold_time(run.playing()); }
  void release_time();

  screens::Shell& shell;
  Stack& game;
  const screens::ShellConfig config;
  const Modes modes{config};
  Run run;
  PlayerSaves saves{*this};

  bool pause_asked = false;   ///< By the game.
  std::uint64_t changes = 0;  ///< How many states have entered or left.

 private:
  std::unique_ptr<State> make_loading_screen(LoadStatus loading);
  void show_failed_restore(const std::string& error);
  void state_entering(State& state);

  bool question_open_ = false;
  bool holds_time_ = false;
  const State* time_held_for_ = nullptr;  ///< The play state whose slow motion waits.
  std::set<const State*> kept_running_;
  const State* pause_menu_ = nullptr;
  /// Set if the menu lies right over it, until that has closed with all that took its place.
  const State* pause_opener_ = nullptr;
  const State* loading_screen_ = nullptr;  ///< Only ever compared: it may have gone.
  const std::type_info* loading_type_ = nullptr;
};

/// Has the attract mode start from that state.
void mark_as_title(State& title);
/// A state for the overlay, which starts the attract mode when the title has been left alone.
std::unique_ptr<State> make_idle_watch(ShellFlow& flow);

/// A state for the overlay, which opens the pause menu and tells the run of ticks and signals.
std::unique_ptr<State> make_shell_watch(ShellFlow& flow);

}  // namespace entracte::detail
