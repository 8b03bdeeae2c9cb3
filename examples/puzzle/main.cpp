#include <entracte/sdl.hpp>

#include <algorithm>
#include <cmath>

#include "art.hpp"
#include "levels.hpp"
#include "play.hpp"
#include "sounds.hpp"

namespace quayside {
using namespace entracte;

namespace {

constexpr const char* game_version = "1.0.0";

/// What is behind the title and the end of a game.
class Harbour : public State {
  void on_update(const Tick& tick) override { seconds_ += tick.seconds(); }
  void on_draw(const Frame& /*frame*/) override {
    auto& canvas = use<Canvas>();
    const Art& art = use<Art>();
    art.draw_sea(canvas, use<ui::Look>(), seconds_);
    art.draw_board(canvas, west_pier_, {-12, 168, 144, 144});
    art.draw_board(canvas, east_pier_, {508, 168, 144, 144});
    canvas.draw_image(art.image(Sprite::gull), {556, 130, 48, 48}, {.smooth = false});
  }

  Board west_pier_{".#~ .@o .x."};
  Board east_pier_{"~*. @ox #.."};
  float seconds_ = 0;
};

void define_actions(Actions& actions) {
  actions.define("step_up", {Key::up, Key::w, PadButton::up, Analog::left_stick_up});
  actions.define("step_down", {Key::down, Key::s, PadButton::down, Analog::left_stick_down});
  actions.define("step_left", {Key::left, Key::a, PadButton::left, Analog::left_stick_left});
  actions.define("step_right", {Key::right, Key::d, PadButton::right, Analog::left_stick_right});
  actions.define("undo", {Key::z, Key::backspace, PadButton::west});
  actions.define("restart", {Key::r, PadButton::north});
  actions.define("describe", {Key::space, PadButton::south}, {.label = "Describe the board"});
}

std::vector<screens::HelpPage> help_pages(const Art& art) {
  const auto picture = [&art](const char* map) {
    return [&art, board = Board(map)](Canvas& canvas, Rect box) {
      const float side = tile_side * std::clamp(std::floor(box.h / 22), 1.0f, 3.0f);
      art.draw_board(canvas, board, Rect::centered(box.center(), to_vec(board.size()) * side));
    };
  };
  const auto keys = [](ui::Text text, std::initializer_list<const char*> actions) {
    for (const char* action : actions) text = text.with(action, ui::control(action));
    return text;
  };
  return {
      {.heading = "Stow the cargo",
       .text = keys("Push every crate onto a mark. Step with {step_up} {step_down} {step_left} "
                    "{step_right}, or click or tap towards where you want to go.",
                    {"step_up", "step_down", "step_left", "step_right"}),
       .draw = picture("@o.x.*")},
      {.heading = "Mind the corners",
       .text = keys(
           "You can push one crate at a time, and never pull. Water and bollards stop "
           "you both. If a crate is stuck, {undo} takes a move back and {restart} starts again.",
           {"undo", "restart"}),
       .draw = picture("@oo.#o")},
      {.heading = "Beat the tide",
       .text = keys("Par is the fewest moves that solve a level. In rough weather you get only a "
                    "few more. With narration on, {describe} reads out the board.",
                    {"describe"}),
       .draw = picture("#.@**#")},
  };
}

void set_up(Stack& stack) {
  define_actions(stack.use<Actions>());
  stack.provide(std::make_unique<Sounds>());
  const Art& art = stack.provide(std::make_unique<Art>());

  ui::Theme theme = ui::Theme::pixel();
  theme.pictures.logo = make_logo();
  stack.use<ui::Look>().set_theme(theme);

  screens::ShellConfig config{
      .name = "Quayside",
      .tagline = "Stow the cargo before the tide turns",
      .version = ui::verbatim(game_version),
      .background = screens::make<Harbour>(),
      .level_score = {.table = {.better = Better::lower}, .heading = "Moves"},
      .scores = {},
      .achievements =
          {
              {.id = "first",
               .name = "Hired",
               .description = "Finish a level.",
               .icon = art.image(Sprite::front)},
              {"pushes", "Strong back", "Push crates 100 times.", 100, false,
               art.image(Sprite::crate)},
              {.id = "par",
               .name = "Shipshape",
               .description = "Make par on level 6 or later.",
               .icon = art.image(Sprite::stowed)},
              {.id = "last",
               .name = "Harbour master",
               .description = "Load the last ferry.",
               .icon = art.image(Sprite::bollard)},
              {.id = "close",
               .name = "By a feather",
               .description = "Win with your very last move.",
               .hidden = true,
               .icon = art.image(Sprite::gull)},
          },
      .saves = {.slots = 6, .quick = true},
      .how_to_play = help_pages(art),
      .options = {.game_speed = false},
      .attract = {asset_path("attract.rec")},
      .reset_progress = true,
  };
  for (const Level& level : levels) config.levels.push_back({level.name});
  for (const Difficulty& difficulty : difficulties) {
    config.difficulties.push_back({difficulty.name, difficulty.note});
  }
  config.difficulties[1].usual = true;
  screens::add_shell<Play>(stack, std::move(config));
}

}  // namespace
}  // namespace quayside

int main(int argc, char** argv) {
  return entracte::sdl::run<entracte::screens::Title>({.title = "Quayside",
                                                       .version = quayside::game_version,
                                                       .id = "entracte-puzzle",
                                                       .width = 640,
                                                       .height = 360,
                                                       .setup = quayside::set_up},
                                                      argc, argv);
}
