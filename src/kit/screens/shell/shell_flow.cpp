#include "screens/shell/shell_flow.hpp"

#include <entracte/app/overlay.hpp>
#include <entracte/app/time.hpp>
#include <entracte/flow.hpp>
#include <entracte/input/actions.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/screens/loading_screen.hpp>
#include <entracte/screens/pause.hpp>

#include "screens/save_words.hpp"
#include "screens/shell/shell_menus.hpp"
#include "screens/style.hpp"

namespace entracte::detail {

ShellFlow::ShellFlow(screens::Shell& owner, Stack& stack, screens::ShellConfig settings,
                     std::vector<PlayType> types)
    : shell(owner),
      game(stack),
      config(std::move(settings)),
      run(game, config, modes, std::move(types)) {
  if (Actions& actions = game.use<Actions>(); config.saves.quick) {
    if (!actions.has(quick_save_action))
      actions.define(quick_save_action, {Key::f5}, {.label = "Quick save"});
    if (!actions.has(quick_load_action))
      actions.define(quick_load_action, {Key::f9}, {.label = "Quick load"});
  }
  screens::apply_options(game, config.options);
  const Settings& kept = game.use<Settings>();
  run.chosen = modes.with_ids(kept.get(last_mode()), kept.get(last_difficulty()));
  if (config.saves.quick || config.saves.slots > 0) run.newest_stamp = saves.newest_stamp();
  set_loading_screen(
      game, [this](LoadStatus loading) { return make_loading_screen(std::move(loading)); });
  before_quit(game, [this] { run.save(); });
  observe_states(game, [this](State& state) { state_entering(state); }, {});
  observe_states(game, {}, [this](const State& left) {
    ++changes;
    kept_running_.erase(&left);
    if (&left == pause_menu_) pause_menu_ = nullptr;
    if (&left == pause_opener_) pause_opener_ = nullptr;
    if (&left != time_held_for_) return;
    // The next game does not begin with the rest of this one's slow motion.
    time_held_for_ = nullptr;
    if (Time& time = game.use<Time>(); time.scale() == 1) time.restore_scale();
  });
  game.use<Saves>().add_hooks(
      {.restore_failed = [this](const std::string& error) { show_failed_restore(error); }});
  game.use<Overlay>().stack().push(make_shell_watch(*this));
  if (!config.attract.recording.empty() || config.replace.attract) {
    game.use<Overlay>().stack().push(make_idle_watch(*this));
  }
}

void ShellFlow::state_entering(State& state) {
  ++changes;
  // A pause menu of the game's own may have a layer that leaves the game running.
  const State* play = run.playing();
  if (&state == pause_menu_ && play && !play->is_paused()) leave_running(state);
}

std::unique_ptr<State> ShellFlow::make_title() const {
  if (!config.replace.title) return std::make_unique<screens::Title>();
  return make_state(game, [this] {
    std::unique_ptr<State> title = config.replace.title();
    if (title) mark_as_title(*title);
    return title;
  });
}

Transition ShellFlow::play_transition() const {
  return detail::play_transition(config.transitions);
}

void ShellFlow::open_page(State& from, const screens::Factory& make) const {
  asker_for(from).push(make_state(game, make)).with(page_transition(from));
}

void ShellFlow::offer_choice(State& from, const screens::Step& next) {
  if (!modes.offered()) return next(from);
  open_page(from, [&]() -> std::unique_ptr<State> {
    if (config.replace.new_game) return config.replace.new_game(next);
    const auto go_on = [this, next](State& screen, screens::GameChoice choice) {
      shell.choose(choice);
      next(screen);
    };
    return std::make_unique<screens::NewGame>(config.modes, config.difficulties, run.chosen, go_on);
  });
}

// The question is the stack's own, so that it is answered even if `from` leaves or is paused.
void ShellFlow::ask(State& from, const ui::Text& question,
                    std::function<void(State& top, bool agreed)> then) {
  if (std::exchange(question_open_, true)) return;
  auto dialog = std::make_unique<screens::Confirm>(question);
  const State* play = run.playing();
  if (play && !play->is_paused() && (keeps_running(play) || pause_is_open())) {
    leave_running(*dialog);
  } else {
    hold_time();
  }
  game.push(std::move(dialog))
      .with(panel_transition(from))
      .then([this, then = std::move(then)](bool agreed) {
        question_open_ = false;
        if (game.top()) then(*game.top(), agreed);
      });
}

void ShellFlow::show_failed_restore(const std::string& error) {
  hold_time();
  game.push(make_title());
  game.push(make_refusal(game, "Cannot continue", {error}));
}

std::unique_ptr<State> ShellFlow::make_loading_screen(LoadStatus loading) {
  run.loading_screen_shown();
  // During a game Escape pauses, and giving up would leave the player in a level that is over.
  std::unique_ptr<State> screen =
      config.replace.loading
          ? config.replace.loading(std::move(loading))
          : std::make_unique<screens::LoadingScreen>(std::move(loading), run.playing() == nullptr);
  loading_screen_ = screen.get();
  loading_type_ = loading_screen_ ? &typeid(*loading_screen_) : nullptr;
  return screen;
}

State* ShellFlow::pausable() const {
  State* state = run.playing();
  if (!state) return nullptr;
  const State* top = game.top();
  const bool loading = top == loading_screen_ && typeid(*top) == *loading_type_;
  return state->takes_input() || loading ? state : nullptr;
}

State* ShellFlow::pausable_when_covered() const {
  if (pause_is_open() || question_open_ || game.find<screens::Pause>()) return nullptr;
  return run.playing();
}

void ShellFlow::open_pause(State& over, const Transition& transition) {
  const bool runs_on = keeps_running(&over);
  std::unique_ptr<State> menu = make_state(game, [&]() -> std::unique_ptr<State> {
    if (config.replace.pause) return config.replace.pause();
    return std::make_unique<screens::Pause>(pause_items(shell), runs_on ? "Menu" : "Paused");
  });
  if (!runs_on) hold_time();
  if (runs_on && menu) leave_running(*menu);
  // Under another state, `over` would hear of the menu's end only when it resumes.
  if (over.takes_input()) pause_opener_ = &over;
  const auto note_menu = [this, made = menu.get()] { pause_menu_ = made; };
  over.push(std::move(menu))
      .with(transition)
      .with(RequestOutcome{.accepted = note_menu})
      .then([this] {
        pause_opener_ = nullptr;
        release_time();
      });
}

void ShellFlow::keep_running(const State& play, bool keep) {
  keep ? void(kept_running_.insert(&play)) : void(kept_running_.erase(&play));
}

void ShellFlow::hold_time(const State* play) {
  game.use<Time>().suspend_scale();
  holds_time_ = true;
  if (play) time_held_for_ = play;
}

void ShellFlow::release_time() {
  if (std::exchange(holds_time_, false)) game.use<Time>().resume_scale();
  time_held_for_ = nullptr;
}

}  // namespace entracte::detail
