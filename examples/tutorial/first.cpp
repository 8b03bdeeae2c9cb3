#include <entracte/sdl.hpp>

using namespace entracte;

struct Play : State {
  void on_update(const Tick&) override {
    if (input(*this).pressed(menu_action::confirm)) die = use<Random>().between(1, 6);
  }
  void on_draw(const Frame&) override {
    use<Canvas>().draw_text(die ? "You rolled " + std::to_string(die) : "Press Enter", {40, 40});
  }
  int die = 0;
};

int main(int argc, char** argv) {
  return sdl::run<Play>({.title = "Pig", .id = "org.example.pig", .width = 640, .height = 360},
                        argc, argv);
}
