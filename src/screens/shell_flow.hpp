#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <typeinfo>

#include <entracte/screens/shell.hpp>

namespace entracte::detail {

/// The shell's knowledge of the game in progress: whether there is one, its autosave and its score.
class ShellFlow {
 public:
  ShellFlow(screens::Shell& owner, Stack& stack, screens::ShellConfig settings, PlayTypes types);

  /// The game's own state, unless there is none or it has finished.
  State* playing() const;
  /// That state, if nothing but a loading screen stands between it and the player.
  State* pausable() const;
  void open_pause(State& over);
  bool pause_is_open() const { return !pause_token_.expired(); }
  void autosave();
  /// Records the result that waits for a name, if there is one.
  void record(const std::string& name);
  void record_unnamed();
  std::string suggested_name() const;

  /// Menus run at normal speed, whatever slow motion the game was in.
  void hold_time();
  void release_time();

  screens::Shell& shell;
  Stack& game;
  const screens::ShellConfig config;
  const PlayTypes play;

  int level = 0;
  std::optional<std::uint64_t> finished_at{};  ///< The tick of `finish`, until Play has gone.
  std::optional<screens::Result> unrecorded{};
  bool pause_asked = false;  ///< By the game.

 private:
  std::unique_ptr<State> make_loading_screen(LoadStatus loading);

  bool holds_time_ = false;
  std::weak_ptr<char> pause_token_;  ///< Ends with the wait for the pause menu, of whatever type.
  const State* loading_screen_ = nullptr;  ///< Only ever compared: it may have gone.
  const std::type_info* loading_type_ = nullptr;
};

/// The shell's eyes and ears: a state for the overlay that opens the pause menu and autosaves.
std::unique_ptr<State> make_shell_watch(ShellFlow& flow);

}  // namespace entracte::detail
