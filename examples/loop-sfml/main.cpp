// A game that draws with SFML, in its own loop, with the shell around it: a tug of war for two
// players, on one keyboard or two gamepads. It builds with SFML 2.5 to 3.

#include <cstdlib>

#include <SFML/Graphics.hpp>

#include <entracte/sfml.hpp>

using namespace entracte;

namespace {

class Tug : public State, public Saveable {
 public:
  static constexpr SavedAs saved_as{"Tug"};
  void fields(Archive& archive) override { archive("knot", knot_); }

 private:
  void on_update(const Tick&) override {
    if (input(*this, 0).pressed("pull")) --knot_;
    if (input(*this, 1).pressed("pull")) ++knot_;
    if (std::abs(knot_) < 5) return;
    use<screens::Shell>().finish(*this,
                                 {.won = true, .stats = {{"Winner", knot_ < 0 ? "Red" : "Blue"}}});
  }

  void on_draw(const Frame&) override {
    auto& window = use<sf::RenderWindow>();
    const auto fill = [&](sf::Vector2f corner, sf::Vector2f size, sf::Color color) {
      sf::RectangleShape shape(size);
      shape.setPosition(corner);
      shape.setFillColor(color);
      window.draw(shape);
    };
    window.clear({28, 32, 54});
    fill({40, 176}, {560, 8}, {200, 170, 120});
    fill({117, 130}, {6, 100}, {255, 120, 100});
    fill({517, 130}, {6, 100}, {100, 190, 255});
    fill({304 + 40 * static_cast<float>(knot_), 164}, {32, 32}, sf::Color::White);

    // The Canvas draws in between, in the same coordinates.
    for (const int player : {0, 1}) {
      use<Canvas>().draw_text("Tap " + use<Actions>().prompt("pull", player),
                              {player == 0 ? 120.0f : 520.0f, 250}, {.align = Align::center});
    }
  }

  int knot_ = 0;
};

void setup(Stack& stack) {
  stack.use<Actions>().define("pull", {Key::a, PadButton::west});
  stack.use<Actions>().define_for(1, "pull", {Key::l});
  screens::add_shell<Tug>(stack, {.name = "Tug of war", .scores = {}});
}

}  // namespace

int main(int argc, char** argv) {
  sf::RenderWindow window(sf::VideoMode({640, 360}), "Tug of war");
  const Program game =
      program<screens::Title>({.title = "Tug of war", .width = 640, .height = 360, .setup = setup});

  sfml::Host host(window, game, argc, argv);
  while (host.running()) {
    host.frame();
    window.display();
  }
  return host.exit_code();
}
