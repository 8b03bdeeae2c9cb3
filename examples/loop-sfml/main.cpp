// The core inside an SFML 2 loop: a tug of war for two players, on one keyboard or two gamepads.

#include <cstdio>
#include <cstdlib>
#include <string>

#include <SFML/Graphics.hpp>

#include <entracte/adapters/sfml.hpp>
#include <entracte/entracte.hpp>

#include "../common/block_letters.hpp"

using namespace entracte;

namespace {

const sf::Color player_colors[] = {{255, 120, 100}, {100, 190, 255}};

void fill(const State& state, sf::FloatRect rect, sf::Color color) {
  sf::RectangleShape shape({rect.width, rect.height});
  shape.setPosition(rect.left, rect.top);
  shape.setFillColor(color);
  state.use<sf::RenderWindow>().draw(shape);
}

void write(const State& state, std::string_view text, Vec2 at, float size, sf::Color color) {
  block_letters::draw(text, at.x, at.y, size, [&](float x, float y, float side) {
    fill(state, {x, y, side, side}, color);
  });
}

/// Answers whether to play again.
struct Winner : Returns<bool> {
  explicit Winner(int who) : Returns(layer::modal), player(who) {}
  void on_enter() override { std::printf("player %d wins\n", player + 1); }

  void on_update(const Tick&) override {
    if (input(*this).pressed(menu_action::confirm)) pop(true);
    if (input(*this).pressed(menu_action::back)) pop(false);
  }

  void on_draw(const Frame&) override {
    fill(*this, {0, 0, 640, 360}, {14, 16, 30, 235});
    write(*this, player == 0 ? "RED WINS" : "BLUE WINS", {320, 110}, 9, player_colors[player]);
    write(*this, "ENTER: AGAIN   ESC: QUIT", {320, 220}, 3, sf::Color::White);
  }

  int player;
};

struct Tug : State {
  void on_enter() override { std::puts("tug"); }

  void on_update(const Tick&) override {
    if (input(*this, 0).pressed("pull")) --knot;
    if (input(*this, 1).pressed("pull")) ++knot;
    if (std::abs(knot) < 5) return;
    push<Winner>(knot < 0 ? 0 : 1).then([this](bool again) {
      if (again) change<Tug>();
      if (!again) quit();
    });
  }

  void on_draw(const Frame&) override {
    write(*this, "TUG OF WAR", {320, 44}, 6, sf::Color::White);
    fill(*this, {40, 176, 560, 8}, {200, 170, 120});
    for (const int player : {0, 1}) {
      const float x = player == 0 ? 120 : 520;
      fill(*this, {x - 3, 130, 6, 100}, player_colors[player]);
      write(*this, "TAP " + use<Actions>().prompt("pull", player), {x, 260}, 4,
            player_colors[player]);
    }
    fill(*this, {304 + 40 * static_cast<float>(knot), 164, 32, 32}, sf::Color::White);
  }

  int knot = 0;
};

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  sf::RenderWindow window({640, 360}, "Your own SFML loop");
  window.setFramerateLimit(60);

  Stack stack;
  Actions actions(stack);
  actions.define("pull", {Key::a, PadButton::west});
  actions.define_for(1, "pull", {Key::l});

  stack.provide(window);
  stack.push<Tug>();

  SfmlTranslator translator;
  sf::Clock clock;
  while (stack.running()) {
    for (sf::Event event; window.pollEvent(event);) translator.deliver(stack, event);
    stack.update(std::chrono::microseconds(clock.restart().asMicroseconds()));
    window.clear({28, 32, 54});
    stack.draw();
    window.display();
  }
  return stack.exit_code();
}
