#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <entracte/screens/shell.hpp>

#include "screens/shell/modes.hpp"

namespace entracte::detail {

/// The run in progress: what is being played, its level, its save and its score. It makes no
/// requests. The shell tells it of each one that the guards have accepted.
///
///     any phase --start, restore--> playing --ask_to_finish--> finishing --finish--> finished
///                                   playing <--finish_refused-- finishing
///     any phase --save_and_leave, title_shown--> none
///
/// A play state that the game enters by itself also leads from `none` or `finished` to `playing`.
class Run {
 public:
  enum class Phase : std::uint8_t {
    none,
    playing,    ///< Also under the pause menu, and in a cutscene that has replaced the play state.
    finishing,  ///< The guards have yet to answer.
    finished,
  };

  /// How far `complete_level` has come with the level in hand.
  enum class Completion : std::uint8_t { none, unshown, shown };

  /// A place in a table, for which the player may still give a name.
  struct Earned {
    int table;  ///< Of `Modes::tables`.
    std::size_t place;
    std::optional<Score> entry{};  ///< Once it has been recorded.
  };

  Run(Stack& game, const screens::ShellConfig& config, const Modes& modes,
      std::vector<PlayType> types);

  Phase phase() const { return phase_; }
  const std::vector<PlayType>& types() const { return types_; }
  /// The play state that the player is in, or is nearest to. Null unless the phase is `playing`.
  State* playing() const;
  /// Whether a new game would end one that is on the stack.
  bool in_progress() const;
  bool has_autosave() const;
  /// The game has begun a run by itself, which is not saved over the one to continue until
  /// `consent`.
  bool awaits_consent() const { return awaits_consent_; }
  const PlayType& restart_type() const { return *type_; }
  int restart_level() const { return next_level_.value_or(level_); }
  const std::optional<Earned>& earned() const { return earned_; }
  std::string suggested_name() const;

  /// Of the state that is being constructed, or of this run, or else the one `chosen`.
  screens::GameChoice choice() const {
    return constructing.value_or(phase_ == Phase::none ? chosen : choice_);
  }
  Duration time_played() const { return time_played_; }
  Completion completion() const { return completion_; }

  screens::GameChoice chosen;
  std::optional<screens::GameChoice> constructing;
  std::uint64_t newest_stamp = 0;  ///< Of any save. See `note::stamp`.

  void start(const PlayType& type, int level, screens::GameChoice choice);
  void add_time(Duration dt) { time_played_ += dt; }
  void complete(Completion how) { completion_ = how; }
  /// The same run goes on with a new state for that level.
  void go_to(int level);
  void consent();
  void reach_level(int level);
  /// A load has lasted, or has failed. A level that was reached begins only with a new state.
  void loading_screen_shown();
  /// Autosaves now or, if this moment cannot be restored, at the first one that can. Where it may
  /// not draw, as when the game is ending, the save has the last thumbnail.
  void save(bool may_draw = false);
  SaveResult save_as(std::string_view name, bool may_draw);
  void end_tick();
  void save_and_leave();
  void abandon() { leave(); }
  void title_shown();

  /// False if the run is ending already, as when two causes of death come in one update.
  bool ask_to_finish(const screens::Result& result);
  void finish_refused();
  void finish(const screens::Result& result);
  void name_score(const std::string& name);

 private:
  struct Played {
    State* state;
    const PlayType* type;
  };

  void begin(const PlayType& type, int level);
  void leave();
  void forget_snapshots();
  void state_entering(State& state);
  const PlayType* type_of(State& state) const;
  const PlayType* type_saved_as(std::string_view name) const;
  bool autosaves() const;

  void begin_next_level();
  void begin_next_level_in_place();

  void describe(SaveInfo& info);
  screens::GameChoice choice_in(const SaveInfo& info) const;
  int level_in(const SaveInfo& info, const char* key) const;
  void restore(std::string_view name, const SaveInfo& info);

  Stack& game_;
  Saves& saves_;
  const screens::ShellConfig& config_;
  const Modes& modes_;
  const std::vector<PlayType> types_;

  Phase phase_ = Phase::none;
  Phase phase_before_finish_ = Phase::none;
  std::uint64_t finish_tick_ = 0;

  // What is being played.
  std::vector<Played> played_;            ///< The play states that are there, oldest first.
  const PlayType* type_;                  ///< Of the lowest, or the last that can be constructed.
  const PlayType* first_type_ = nullptr;  ///< What the run began with, and Retry after a win does.

  screens::GameChoice choice_;
  Duration time_played_{};

  // Its level.
  Completion completion_ = Completion::none;
  int level_ = 0;                  ///< The one that the play state is on.
  std::optional<int> next_level_;  ///< One that was reached, and has not begun.
  bool next_level_needs_state_ = false;
  bool state_is_new_ = false;  ///< The play state entered in this tick, and not from a save.

  // Its save.
  bool owns_save_ = false;  ///< False while the autosave may be another run's.
  bool awaits_consent_ = false;
  bool save_due_ = false;
  std::string thumbnail_;

  // Its score.
  std::optional<Earned> earned_;
};

}  // namespace entracte::detail
