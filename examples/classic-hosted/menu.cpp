// The classic-engine example with one file replaced: its menu is now an ordinary State. It draws
// over the paused game, with real text, and works with a gamepad too.

#include <cstdio>

#include <entracte/entracte.hpp>
#include <entracte/graphics.hpp>

#include "../classic-engine/states.hpp"

namespace {

using namespace entracte;

class Menu : public State {
 public:
  Menu() : State(layer::modal) {}

 private:
  void on_enter() override { std::puts("menu"); }

  void on_update(const Tick&) override {
    const Input in = input(*this);
    if (in.pressed(menu_action::up)) on_quit_ = false;
    if (in.pressed(menu_action::down)) on_quit_ = true;
    if (in.pressed(menu_action::confirm) && on_quit_) quit();
    if (in.pressed(menu_action::confirm) || in.pressed(menu_action::back)) pop();
  }

  void on_draw(const Frame&) override {
    auto& canvas = use<Canvas>();
    canvas.clear(Color{10, 16, 36, 120});
    canvas.draw_shadow({190, 128, 260, 240}, 18, 20, Color{0, 0, 0, 110});
    canvas.fill_rounded_rect({190, 120, 260, 240}, 18, rgb(0x1c2a4a));
    canvas.fill_rounded_rect({214, on_quit_ ? 284.0f : 224.0f, 212, 52}, 12, rgb(0xe64646));

    TextStyle style{.size = 24, .align = Align::center, .valign = VAlign::middle};
    canvas.draw_text("Resume", {320, 250}, style);
    canvas.draw_text("Quit", {320, 310}, style);
    style.size = 40;
    style.color = rgb(0xffe2a0);
    canvas.draw_text("Paused", {320, 172}, style);
  }

  bool on_quit_ = false;
};

}  // namespace

void OpenMenu(CGameEngine* game) { game->PushState<Menu>(); }
