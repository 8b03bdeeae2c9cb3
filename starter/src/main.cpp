#include <entracte/sdl.hpp>

#include "play.hpp"

using namespace entracte;

namespace {

void set_up(Stack& stack) {
  // Players can rebind these in the options.
  auto& actions = stack.use<Actions>();
  actions.define("move_left", {Key::left, Key::a, PadButton::left, Analog::left_stick_left});
  actions.define("move_right", {Key::right, Key::d, PadButton::right, Analog::left_stick_right});
  actions.define("move_up", {Key::up, Key::w, PadButton::up, Analog::left_stick_up});
  actions.define("move_down", {Key::down, Key::s, PadButton::down, Analog::left_stick_down});
  actions.define_axis("move_x", "move_left", "move_right");
  actions.define_axis("move_y", "move_up", "move_down");

  screens::add_shell<Play>(stack, {.name = "My game",
                                   .tagline = "Gather the coins before time runs out",
                                   .splash = {{.text = "Made with Entracte"}},
                                   .credits = {{"Made with", {"Entracte", "SDL"}}}});
}

}  // namespace

// The id names the folder of each player's files, so it must never change.
int main(int argc, char** argv) {
  return sdl::run<screens::Intro>({.title = "My game",
                                   .version = GAME_VERSION,
                                   .id = "my-game",
                                   .width = Play::width,
                                   .height = Play::height,
                                   .setup = set_up},
                                  argc, argv);
}
