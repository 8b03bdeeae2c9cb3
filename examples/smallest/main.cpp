#include <entracte/sdl.hpp>
using namespace entracte;
using namespace std::chrono_literals;

struct Pause : State {
  Pause() : State(layer::modal) {}
  void on_update(const Tick&) override {
    if (input(*this).pressed(menu_action::pause)) pop();
  }
  void on_draw(const Frame&) override { use<Canvas>().draw_text("Paused", {40, 40}); }
};

struct Play : State {
  float x = 0;
  void on_update(const Tick& tick) override {
    x = x < 1280 ? x + 300 * tick.seconds() : 0;
    if (input(*this).pressed(menu_action::pause)) push<Pause>();
  }
  void on_draw(const Frame&) override { use<Canvas>().fill_circle({x, 360}, 40, rgb(0xffb347)); }
};

struct Title : State {
  void on_update(const Tick&) override {
    if (input(*this).pressed(menu_action::confirm)) change<Play>().with(fade(300ms));
  }
  void on_draw(const Frame&) override { use<Canvas>().draw_text("Press Enter", {40, 40}); }
};

int main(int argc, char** argv) {
  return sdl::run<Title>({.title = "My game", .id = "org.example.my-game"}, argc, argv);
}
