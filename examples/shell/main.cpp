#include <entracte/sdl.hpp>

#include "play.hpp"

using namespace entracte;

int main(int argc, char** argv) {
  const auto setup = [](Stack& stack) {
    auto& actions = stack.use<Actions>();
    actions.define("move_left", {Key::left, Key::a, PadButton::left, Analog::left_stick_left});
    actions.define("move_right", {Key::right, Key::d, PadButton::right, Analog::left_stick_right});
    actions.define_axis("move", "move_left", "move_right");

    screens::add_shell<Play>(
        stack, {.name = "Starfall",
                .tagline = "Catch them before they land",
                .splash = {{.text = "Made with Entracte"}},
                .levels = {{"Dusk"}, {"Midnight"}, {"Meteor shower"}},
                .options = {.game = {{"Wide basket", wide_basket}}},
                .credits = {{"Made with", {"Entracte", "SDL"}}, {"Typeface", {"Inter"}}}});
  };
  return sdl::run<screens::Intro>(
      {.title = "Starfall", .id = "starfall", .width = 640, .height = 360, .setup = setup}, argc,
      argv);
}
