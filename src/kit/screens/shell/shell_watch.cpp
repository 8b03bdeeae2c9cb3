#include <optional>

#include <entracte/app/overlay.hpp>
#include <entracte/app/time.hpp>
#include <entracte/app/window.hpp>
#include <entracte/flow/timers.hpp>
#include <entracte/graphics.hpp>
#include <entracte/input.hpp>
#include <entracte/ui/look.hpp>
#include <entracte/ui/menu.hpp>

#include "screens/preferences.hpp"
#include "screens/shell/shell_flow.hpp"
#include "screens/style.hpp"
#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

class ShellWatch : public State {
 public:
  explicit ShellWatch(ShellFlow& flow) : State(layer::hud), flow_(flow) {}

 private:
  void on_enter() override {
    if (!flow_.config.options.game_speed) return;
    speed_watch_ = use<Settings>().watch(game_speed(), [this](float speed) { speed_ = speed; });
  }

  void on_event(Event& event) override {
    if (event.is<Suspending>() || event.is<Terminating>()) {
      flow_.game.settle();
      flow_.run.save();
      if (event.is<Suspending>()) player_left();
    } else if (const auto* focus = event.get<FocusChanged>()) {
      if (focus->focused) {
        away_ = false;
      } else {
        player_left();
      }
    } else if (const auto* lost = event.get<PadDisconnected>()) {
      if (!is_in_use(lost->pad)) return;
      show_toast(use<Overlay>(), "Gamepad disconnected");
      player_left();
    } else if (event.is<TouchDown>() || input(*this).control(event)) {
      away_ = false;
      if (asks_for_pause(event)) return take_pause_key(event);
      if (flow_.config.saves.quick) take_quick_keys(event);
    }
  }

  void take_quick_keys(Event& event) {
    const bool saves = input(*this).pressed(quick_save_action, event);
    if (!saves && !input(*this).pressed(quick_load_action, event)) return;
    flow_.game.settle();
    // Not under the shell's menus, where the same key may be waited for as a binding.
    const bool on_results = flow_.run.phase() == Run::Phase::finished && flow_.game.size() == 1;
    if (!(flow_.pausable_when_covered() || (on_results && !saves)) || types(event)) return;
    event.consume();
    saves ? flow_.saves.quick_save() : flow_.saves.quick_load();
  }

  // Menus are never slowed, and nor is a game that others are waiting for.
  void keep_time(const State* play, Duration dt) {
    const bool plays = play && !play->is_paused();
    if (plays) flow_.run.add_time(dt);
    const bool is_slowed = plays && flow_.config.options.game_speed && !flow_.keeps_running(play);
    use<Time>().set_player_speed(is_slowed ? speed_ : 1);
  }

  void take_pause_key(Event& event) {
    if (try_pause(event.is<TouchDown>())) return event.consume();
    if (!flow_.pausable_when_covered()) return;

    // A state that the game has pushed may have a use for the key, in an event or in its update.
    const std::uint64_t changes = flow_.changes;
    const bool used = flow_.game.handle(event) || flow_.changes != changes;
    event.consume();
    if (used || offered_) return;
    offered_ = Offered{changes, after(*flow_.game.top(), Duration::zero(), [] {})};
  }

  void pause_if_key_was_unused(Duration dt) {
    offered_->patience -= dt;
    if (offered_->next_update.active() && offered_->patience > Duration::zero()) return;
    flow_.game.settle();
    if (std::exchange(offered_, std::nullopt)->changes == flow_.changes) try_pause(true);
  }

  void on_update(const Tick& tick) override {
    flow_.run.end_tick();
    if (offered_) pause_if_key_was_unused(tick.dt);
    flow_.saves.end_tick();
    State* const play = flow_.run.playing();
    keep_time(play, tick.dt);
    if (play && play->takes_input() && flow_.run.completion() == Run::Completion::unshown) {
      flow_.show_level_complete(*play, {}, false, panel_transition(*this));
    } else if (play && play->takes_input() && flow_.run.awaits_consent()) {
      ask_about_new_run();
    } else if (away_ || flow_.pause_asked) {
      flow_.pause_asked ? void(try_pause(true)) : pause_for_absence();
      if (!flow_.run.playing()) flow_.pause_asked = false;
    } else if (play && !play->is_paused()) {
      flow_.release_time();
    } else if (play && flow_.pause_is_open()) {
      flow_.hold_time();  // Again, since an item of the menu may have set the scale.
    }
  }

  void ask_about_new_run() {
    flow_.ask(*flow_.game.top(), new_game_question, [&flow = flow_](State& top, bool agreed) {
      if (!flow.run.awaits_consent()) return;
      agreed ? flow.run.consent() : flow.shell.show_title(top);
    });
  }

  // A player with only a touch screen has no Escape.
  void on_draw(const Frame& /*frame*/) override {
    if (!shows_button()) return;
    Canvas& canvas = use<Canvas>();
    const ui::Look& look = use<ui::Look>();
    const float unit = look.unit();
    const Vec2 middle = button().center();
    canvas.fill_circle(middle, 14 * unit, look.colors().surface.faded(0.8f));
    for (const float side : {-3.5f, 3.5f}) {
      canvas.fill_rounded_rect(Rect::centered(middle + Vec2{side * unit, 0}, Vec2{4, 12} * unit),
                               unit, look.colors().text);
    }
  }

  Rect button() const {
    const float side = 44 * use<ui::Look>().unit();
    return {use<Canvas>().size().x - side, 0, side, side};
  }

  bool shows_button() const {
    return flow_.config.pause_key && use<Actions>().last_device() == Device::touch &&
           try_use<Canvas>() &&
           (flow_.pausable() || (flow_.pausable_when_covered() && !ui::takes_back(flow_.game)));
  }

  bool asks_for_pause(const Event& event) {
    if (!flow_.config.pause_key) return false;
    if (input(*this).pressed(menu_action::pause, event)) return !goes_back(event) && !types(event);
    const auto* touch = event.get<TouchDown>();
    return touch && shows_button() && button().contains(touch->position);
  }

  // Escape is Back too, and a dialog in a child stack of the game has promised that in its prompts.
  bool goes_back(const Event& event) {
    flow_.game.settle();
    return flow_.run.playing() && input(*this).pressed(menu_action::back, event) &&
           ui::takes_back(flow_.game);
  }

  // A player who has bound Pause to P still has to spell "Pat".
  bool types(const Event& event) const {
    const auto* key = event.get<KeyDown>();
    return key && (key->symbol >= U' ' || us_symbol(key->key) >= U' ') &&
           use<Window>().text_input_active();
  }

  // A gamepad that nobody has touched may switch itself off without stopping the game.
  bool is_in_use(int pad) const {
    const Actions& actions = use<Actions>();
    return actions.last_pad(actions.player_of(pad).value_or(any_player)) == pad;
  }

  // If the game cannot pause now, as under a cutscene or before it has loaded, it does when it can.
  void player_left() {
    away_ = flow_.config.auto_pause;
    if (away_) pause_for_absence();
  }

  // A menu would not stop a game that keeps running, so that is only saved.
  void pause_for_absence() {
    flow_.game.settle();
    if (!flow_.keeps_running(flow_.run.playing())) return void(try_pause(false));
    away_ = false;
    flow_.run.save();
  }

  bool try_pause(bool even_if_covered) {
    flow_.game.settle();
    State* play = flow_.pausable();
    if (!play && even_if_covered) play = flow_.pausable_when_covered();
    if (!play) return false;
    away_ = flow_.pause_asked = false;
    flow_.run.save(true);
    flow_.open_pause(*play, panel_transition(*this));
    flow_.game.settle();
    return true;
  }

  /// A press of the pause key that a pushed state has been given, and has not used so far.
  struct Offered {
    std::uint64_t changes;
    Handle next_update;
    Duration patience = std::chrono::milliseconds(250);  ///< For a state whose time stands still.
  };

  ShellFlow& flow_;
  std::optional<Offered> offered_;
  float speed_ = 1;
  Settings::Watch speed_watch_;
  bool away_ = false;  ///< The player has left, and has pressed nothing since.
};

}  // namespace

std::unique_ptr<State> make_shell_watch(ShellFlow& flow) {
  return std::make_unique<ShellWatch>(flow);
}

}  // namespace entracte::detail
