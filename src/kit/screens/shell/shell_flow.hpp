#pragma once

#include <functional>
#include <typeinfo>

#include <entracte/screens/shell.hpp>

#include "screens/shell/run.hpp"

namespace entracte::detail {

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
  void open_pause(State& over);
  bool pause_is_open() const { return pause_opener_ != nullptr; }
  std::unique_ptr<State> make_title() const;
  /// Asks whether to throw a run away, unless such a question is open.
  void ask(State& from, const ui::Text& question,
           std::function<void(State& top, bool agreed)> then);

  /// Menus run at normal speed, whatever slow motion the game was in.
  void hold_time();
  void release_time();

  screens::Shell& shell;
  Stack& game;
  const screens::ShellConfig config;
  Run run;

  bool pause_asked = false;  ///< By the game.

 private:
  std::unique_ptr<State> make_loading_screen(LoadStatus loading);
  void show_failed_restore(const std::string& error);

  bool question_open_ = false;
  bool holds_time_ = false;
  const State* time_held_for_ = nullptr;   ///< The play state whose slow motion waits.
  const State* pause_opener_ = nullptr;    ///< Until the pause menu closes.
  const State* loading_screen_ = nullptr;  ///< Only ever compared: it may have gone.
  const std::type_info* loading_type_ = nullptr;
};

/// A state for the overlay, which opens the pause menu and tells the run of ticks and signals.
std::unique_ptr<State> make_shell_watch(ShellFlow& flow);

}  // namespace entracte::detail
