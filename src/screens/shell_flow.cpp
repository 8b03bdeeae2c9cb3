#include "screens/shell_flow.hpp"

#include <cstdio>

#include <entracte/app/overlay.hpp>
#include <entracte/app/time.hpp>
#include <entracte/flow.hpp>
#include <entracte/screens/loading_screen.hpp>
#include <entracte/screens/pause.hpp>
#include <entracte/ui/translator.hpp>

#include "screens/shell_menus.hpp"
#include "screens/style.hpp"
#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

Setting<std::string> last_name() { return {"player.name", ""}; }

}  // namespace

ShellFlow::ShellFlow(screens::Shell& owner, Stack& stack, screens::ShellConfig settings,
                     PlayTypes types)
    : shell(owner), game(stack), config(std::move(settings)), play(std::move(types)) {
  screens::apply_settings(game);
  set_loading_screen(
      game, [this](LoadStatus loading) { return make_loading_screen(std::move(loading)); });
  before_quit(game, [this] {
    autosave();
    record_unnamed();
  });
  game.use<Overlay>().stack().push(make_shell_watch(*this));
}

std::unique_ptr<State> ShellFlow::make_loading_screen(LoadStatus loading) {
  // During a game Escape pauses, and giving up would leave the player in a level that is over.
  std::unique_ptr<State> screen =
      config.replace.loading
          ? config.replace.loading(std::move(loading))
          : std::make_unique<screens::LoadingScreen>(std::move(loading), playing() == nullptr);
  loading_screen_ = screen.get();
  loading_type_ = loading_screen_ ? &typeid(*loading_screen_) : nullptr;
  return screen;
}

State* ShellFlow::playing() const { return finished_at ? nullptr : play.find(game); }

State* ShellFlow::pausable() const {
  State* state = playing();
  if (!state) return nullptr;
  const State* top = game.top();
  const bool loading = top == loading_screen_ && typeid(*top) == *loading_type_;
  return state->takes_input() || loading ? state : nullptr;
}

void ShellFlow::open_pause(State& over) {
  hold_time();
  const auto token = std::make_shared<char>();
  pause_token_ = token;
  over.push(make_state(game,
                       [this]() -> std::unique_ptr<State> {
                         if (config.replace.pause) return config.replace.pause();
                         return std::make_unique<screens::Pause>(pause_items(shell));
                       }))
      .with(panel_transition(over))
      .then([token] {});
}

void ShellFlow::autosave() {
  if (!play.saveable || config.autosave.empty() || !playing()) return;
  const SaveResult saved = game.use<Saves>().save(config.autosave, level_id(config.levels, level));
  if (saved) return;
  std::fprintf(stderr, "entracte: the autosave failed: %s\n", saved.error.c_str());
  show_toast(game.use<Overlay>(), "The game could not be saved.");
}

std::string ShellFlow::suggested_name() const {
  const std::string name = game.use<Settings>().get(last_name());
  return name.empty() ? game.use<ui::Translator>().translate("Player") : name;
}

void ShellFlow::record(const std::string& name) {
  if (!unrecorded) return;
  game.use<Scores>().add(name, *unrecorded->score, board_of(config, *unrecorded)->table);
  if (name != suggested_name()) game.use<Settings>().set(last_name(), name);
  unrecorded.reset();
}

void ShellFlow::record_unnamed() {
  if (unrecorded) record(suggested_name());
}

void ShellFlow::hold_time() {
  Time& time = game.use<Time>();
  if (time.scale() == 1) return;
  time.set_scale(1, Duration::max());
  holds_time_ = true;
}

void ShellFlow::release_time() {
  // The shortest stretch that there is, after which the game's lasting scale is back.
  Time& time = game.use<Time>();
  if (std::exchange(holds_time_, false) && time.scale() == 1) time.set_scale(1, Duration(1));
}

}  // namespace entracte::detail
