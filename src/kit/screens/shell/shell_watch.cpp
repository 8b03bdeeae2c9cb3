#include <entracte/app/overlay.hpp>
#include <entracte/app/window.hpp>
#include <entracte/graphics.hpp>
#include <entracte/input.hpp>
#include <entracte/ui/look.hpp>
#include <entracte/ui/menu.hpp>

#include "screens/shell/shell_flow.hpp"
#include "screens/toast.hpp"

namespace entracte::detail {
namespace {

class ShellWatch : public State {
 public:
  explicit ShellWatch(ShellFlow& flow) : State(layer::hud), flow_(flow) {}

 private:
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
    } else if (event.is<TouchDown>() || Binding::from(event)) {
      away_ = false;
      if (asks_for_pause(event) && try_pause()) event.consume();
    }
  }

  void on_update(const Tick& /*tick*/) override {
    flow_.run.end_tick();
    const State* play = flow_.run.playing();
    if (play && play->takes_input() && flow_.run.awaits_consent()) {
      ask_about_new_run();
    } else if (away_ || flow_.pause_asked) {
      try_pause();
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
           flow_.pausable() && try_use<Canvas>();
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
    const State* play = flow_.run.playing();
    return play && play->takes_input() && input(*this).pressed(menu_action::back, event) &&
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
    if (away_) try_pause();
  }

  bool try_pause() {
    flow_.game.settle();
    State* play = flow_.pausable();
    if (!play) return false;
    away_ = flow_.pause_asked = false;
    flow_.run.save();
    flow_.open_pause(*play);
    flow_.game.settle();
    return true;
  }

  ShellFlow& flow_;
  bool away_ = false;  ///< The player has left, and has pressed nothing since.
};

}  // namespace

std::unique_ptr<State> make_shell_watch(ShellFlow& flow) {
  return std::make_unique<ShellWatch>(flow);
}

}  // namespace entracte::detail
