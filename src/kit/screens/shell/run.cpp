#include "screens/shell/run.hpp"

#include <algorithm>
#include <cstdio>

#include <entracte/app/overlay.hpp>
#include <entracte/app/time.hpp>
#include <entracte/flow/observe.hpp>
#include <entracte/graphics/thumbnail.hpp>
#include <entracte/storage/rewind.hpp>
#include <entracte/ui/translator.hpp>

#include "screens/save_words.hpp"
#include "screens/shell/save_notes.hpp"
#include "screens/style.hpp"

namespace entracte::detail {
namespace {

Setting<std::string> last_name() { return {"player.name", ""}; }

std::string_view note_or_label(const SaveInfo& info, const char* key) {
  const auto found = info.notes.find(key);
  return found == info.notes.end() ? info.label : found->second;
}

}  // namespace

Run::Run(Stack& game, const screens::ShellConfig& config, const Modes& modes,
         std::vector<PlayType> types)
    : game_(game),
      saves_(game.use<Saves>()),
      config_(config),
      modes_(modes),
      types_(std::move(types)),
      type_(&types_.front()) {
  observe_states(
      game, [this](State& state) { state_entering(state); },
      [this](const State& state) {
        std::erase_if(played_, [&](const Played& one) { return one.state == &state; });
      });
  const auto construct = [this](std::string_view saved_as, const SaveInfo& info) {
    const PlayType* type = type_saved_as(saved_as);
    return type && type->takes_level ? type->make(level_in(info, note::level)) : nullptr;
  };
  saves_.add_hooks(
      {.describe = [this](SaveInfo& info) { describe(info); },
       .constructing =
           [this](const SaveInfo* info) {
             constructing = info ? std::optional(choice_in(*info)) : std::nullopt;
           },
       .construct = construct,
       .restoring = [this](std::string_view name, const SaveInfo& info) { restore(name, info); },
       .restore_failed = [this](const std::string& /*error*/) { leave(); }});
}

// What is being played.

State* Run::playing() const {
  if (phase_ != Phase::playing) return nullptr;
  State* found = nullptr;
  for (const Played& one : played_) {
    if (!is_lingering(*one.state) && (!found || one.state->takes_input())) found = one.state;
  }
  return found;
}

bool Run::in_progress() const { return phase_ == Phase::finishing || playing(); }

void Run::begin(const PlayType& type, int level) {
  choice_ = choice();
  time_played_ = {};
  completion_ = Completion::none;
  thumbnail_.clear();
  phase_ = Phase::playing;
  type_ = first_type_ = &type;
  level_ = level;
  next_level_.reset();
  save_due_ = awaits_consent_ = false;
  earned_.reset();
}

void Run::start(const PlayType& type, int level, screens::GameChoice choice) {
  begin(type, level);
  choice_ = choice;
  forget_snapshots();
  owns_save_ = true;
}

void Run::consent() {
  if (std::exchange(awaits_consent_, false)) owns_save_ = true;
}

// Going back to one would bring back a run that is over, and save it over the next.
void Run::forget_snapshots() { game_.use<Rewind>().clear(); }

void Run::leave() {
  phase_ = Phase::none;
  completion_ = Completion::none;
  forget_snapshots();
  level_ = restart_level();
  next_level_.reset();
  owns_save_ = awaits_consent_ = false;
  earned_.reset();
}

void Run::save_and_leave() {
  save();
  leave();
}

void Run::title_shown() {
  if (!in_progress()) leave();
}

void Run::state_entering(State& state) {
  const PlayType* type = type_of(state);
  if (!type) return;
  const bool is_lowest =
      std::ranges::all_of(played_, [](const Played& one) { return is_lingering(*one.state); });
  played_.push_back({&state, type});
  if (!is_lowest) return;

  const bool begins_run = phase_ == Phase::none || phase_ == Phase::finished;
  if (begins_run) {
    begin(types_.front(), next_level_.value_or(0));
    first_type_ = nullptr;
    forget_snapshots();
  }
  if (type->make) type_ = type;
  if (!first_type_) first_type_ = type_;

  const auto* saved = type->saved_as.empty() ? nullptr : dynamic_cast<Saveable*>(&state);
  state_is_new_ = !saved || !saved->restored();
  if (!state_is_new_) return;
  completion_ = Completion::none;
  begin_next_level();
  save_due_ = true;
  if (begins_run) awaits_consent_ = has_autosave();
}

// The most derived of the types that it matches.
const PlayType* Run::type_of(State& state) const {
  const PlayType* found = nullptr;
  for (const PlayType& type : types_) {
    if (type.matches(state) && (!found || type.bases > found->bases)) found = &type;
  }
  return found;
}

const PlayType* Run::type_saved_as(std::string_view name) const {
  const auto found = std::ranges::find(types_, name, &PlayType::saved_as);
  return found == types_.end() || name.empty() ? nullptr : &*found;
}

// Its level.

void Run::reach_level(int level) {
  if (phase_ == Phase::playing && level == restart_level()) return;
  next_level_ = level;
  next_level_needs_state_ = false;
  if (phase_ != Phase::playing) return;
  if (state_is_new_) return begin_next_level();
  save_due_ = true;
}

void Run::go_to(int level) {
  level_ = level;
  next_level_.reset();
  completion_ = Completion::none;
  forget_snapshots();
}

void Run::loading_screen_shown() {
  if (!next_level_) return;
  next_level_needs_state_ = true;
  save_due_ = false;
}

void Run::begin_next_level() {
  level_ = restart_level();
  next_level_.reset();
}

// A state that goes on after `reach_level` is playing that level. One that has opened a shop or
// asked for a change is still the old level's, and a restore must construct it from that.
void Run::begin_next_level_in_place() {
  if (!next_level_ || next_level_needs_state_) return;
  const State* play = playing();
  if (!play || play->is_paused() || !saves_.can_save()) return;
  begin_next_level();
  save_due_ = true;
}

// Its save.

bool Run::autosaves() const {
  return !config_.autosave.empty() &&
         std::ranges::any_of(types_, [](const PlayType& type) { return !type.saved_as.empty(); });
}

bool Run::has_autosave() const { return autosaves() && saves_.exists(config_.autosave); }

SaveResult Run::save_as(std::string_view name, bool may_draw) {
  const bool has_slots = config_.saves.slots > 0;
  if (State* play = playing(); play && may_draw && has_slots)
    thumbnail_ = thumbnail(*play).to_png();
  const int level = restart_level() + (completion_ == Completion::none ? 0 : 1);
  return saves_.save(name, level_id(config_.levels, level), thumbnail_);
}

void Run::save(bool may_draw) {
  if (phase_ != Phase::playing || !autosaves()) return;
  save_due_ = true;
  const bool has_saved_state = std::ranges::any_of(played_, [](const Played& one) {
    return !one.type->saved_as.empty() && !is_lingering(*one.state);
  });
  if (!has_saved_state || awaits_consent_ || !saves_.can_save()) return;

  const SaveResult saved = save_as(config_.autosave, may_draw);
  save_due_ = false;
  if (saved) {
    owns_save_ = true;
  } else {
    tell_unsaved(game_.use<Overlay>(), saved);
  }
}

void Run::end_tick() {
  state_is_new_ = false;
  begin_next_level_in_place();
  if (save_due_) save(true);
}

void Run::describe(SaveInfo& info) {
  if (phase_ != Phase::playing && phase_ != Phase::finishing) return;
  begin_next_level_in_place();
  info.notes[note::level] = level_id(config_.levels, level_);
  info.notes[note::reached] = level_id(config_.levels, restart_level());
  info.notes[note::type] = type_->saved_as;
  info.notes[note::first_type] = (first_type_ ? first_type_ : type_)->saved_as;
  if (!config_.modes.empty()) info.notes[note::mode] = modes_.mode_id(choice_);
  if (!config_.difficulties.empty()) info.notes[note::difficulty] = modes_.difficulty_id(choice_);
  if (completion_ != Completion::none) info.notes[note::completed] = "yes";
  if (info.time == DateTime{}) return;  // A snapshot is in no list.
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time_played_);
  info.notes[std::string(screens::time_played_note)] = std::to_string(seconds.count());
  newest_stamp = std::max(newest_stamp + 1, note::stamp(info));
  info.notes[note::order] = std::to_string(newest_stamp);
  if (State* play = playing(); play && config_.saves.label)
    info.notes[note::label] = config_.saves.label(*play);
}

screens::GameChoice Run::choice_in(const SaveInfo& info) const {
  return modes_.with_ids(note::text(info, note::mode), note::text(info, note::difficulty));
}

// An autosave of version 0.1.0 has no notes, and its label is the level.
int Run::level_in(const SaveInfo& info, const char* key) const {
  return level_with_id(config_.levels, note_or_label(info, key)).value_or(0);
}

void Run::restore(std::string_view name, const SaveInfo& info) {
  const auto type_in = [&](const char* key) {
    const auto found = info.notes.find(key);
    const PlayType* type = found == info.notes.end() ? nullptr : type_saved_as(found->second);
    return type && type->make ? type : nullptr;
  };
  const PlayType* type = type_in(note::type);
  const bool save_was_due = save_due_;
  const bool awaited_consent = awaits_consent_;
  const Duration played = time_played_;
  begin(type ? *type : types_.front(), level_in(info, note::level));
  if (name.empty()) {  // A snapshot is of the same run.
    save_due_ = save_was_due;
    awaits_consent_ = awaited_consent;
  }
  time_played_ =
      name.empty() ? played : std::chrono::seconds(note::number(info, screens::time_played_note));
  choice_ = choice_in(info);
  if (info.notes.contains(note::completed)) completion_ = Completion::unshown;
  first_type_ = type_in(note::first_type);
  if (const int reached = level_in(info, note::reached); reached != level_) next_level_ = reached;
  next_level_needs_state_ = false;
  if (name == config_.autosave) owns_save_ = true;
}

// Its end and its score.

bool Run::ask_to_finish(const screens::Result& result) {
  const bool just_finished = phase_ == Phase::finished && finish_tick_ == game_.use<Time>().ticks();
  if (phase_ == Phase::finishing || just_finished) return false;
  phase_before_finish_ = std::exchange(phase_, Phase::finishing);

  // The screen that shows the place is constructed before the guards are asked.
  earned_.reset();
  if (phase_before_finish_ == Phase::none) choice_ = chosen;
  const std::optional<int> table = modes_.table_for(result.table, choice_);
  if (!table || !result.score) return true;
  const ScoreTable& which = modes_.tables()[static_cast<std::size_t>(*table)].table;
  if (const auto place = game_.use<Scores>().place_for(*result.score, which))
    earned_ = Earned{*table, *place};
  return true;
}

void Run::finish_refused() {
  if (phase_ != Phase::finishing) return;
  phase_ = phase_before_finish_;
  earned_.reset();
}

// The score goes first: files are written in this order, and a removal waits for those before it.
void Run::finish(const screens::Result& result) {
  std::optional<Earned> earned;
  if (const auto table = modes_.table_for(result.table, choice_); table && result.score) {
    Scores& scores = game_.use<Scores>();
    const ScoreTable& which = modes_.tables()[static_cast<std::size_t>(*table)].table;
    if (const auto place = scores.add(suggested_name(), *result.score, which)) {
      earned = Earned{*table, *place, scores.list(which)[*place]};
    }
  }
  if (owns_save_ && autosaves()) saves_.remove(config_.autosave);

  leave();
  phase_ = Phase::finished;
  finish_tick_ = game_.use<Time>().ticks();
  earned_ = std::move(earned);
  if (result.won) {
    level_ = 0;
    if (first_type_) type_ = first_type_;
  }
}

std::string Run::suggested_name() const {
  const std::string name = trimmed_name(game_.use<Settings>().get(last_name()));
  return name.empty() ? game_.use<ui::Translator>().translate("Player") : name;
}

void Run::name_score(const std::string& name) {
  if (!earned_ || !earned_->entry) return;
  if (trimmed_name(name).empty()) return earned_.reset();
  const ScoreTable& table = modes_.tables()[static_cast<std::size_t>(earned_->table)].table;
  game_.use<Scores>().rename(*earned_->entry, name, table);
  if (name != suggested_name()) game_.use<Settings>().set(last_name(), name);
  earned_.reset();
}

}  // namespace entracte::detail
