#include "tour.hpp"

#include <cmath>
#include <filesystem>
#include <fstream>

#include "support/paths.hpp"

namespace entracte::testing::game {
namespace {

Image beacon() {
  Image image(96, 96);
  const std::span<Color> pixels = image.edit();
  for (int i = 0; i < 96 * 96; ++i) {
    const int row = i / 96;
    const float radius =
        std::hypot(static_cast<float>(i % 96) - 47.5f, static_cast<float>(row) - 47.5f);
    const float ring = std::max(6 - std::abs(radius - 40), 18 - radius);
    pixels[static_cast<std::size_t>(i)] = rgb(0xFFC857).faded(ring);
  }
  return image;
}

using Prepare = std::function<void(Driver&)>;
using Visit = std::function<void(Driver&, const std::string&)>;

void tour_of_the_extras(const Prepare& prepare, const Visit& visit) {
  const ScratchDir folder;
  std::filesystem::create_directories(folder / "saves");
  std::ofstream(folder / "saves/slot-3.save") << "ENTRSAVE, and no more";
  Driver game = start(full_config(), {.data_dir = folder.path().string()});
  const auto rest = [&](const std::string& screen, int ticks = 40) {
    game.wait(ticks);
    visit(game, screen);
  };
  prepare(game);
  auto& shell = game.use<screens::Shell>();
  game.choose("How to play");
  rest("help");
  game.press("enter");
  rest("help-controls");
  game.send(PadConnected{0, "Pad", PadStyle::playstation});
  game.send(PadDown{PadButton::paddle1});
  game.send(PadUp{PadButton::paddle1});
  rest("help-playstation");
  game.press("escape");
  game.choose("Play");
  rest("new-game");
  game.choose("Voyage");
  game.wait(std::chrono::seconds(4));
  complete(game, {.score = 1200, .stats = {{"Ships saved", ui::verbatim("9")}}});
  shell.achieve(*game.stack().top(), "first");
  shell.achieve(*game.stack().top(), "fleet", 19);
  rest("level-complete");
  game.choose("Next level");
  game.wait(std::chrono::seconds(4));
  game.press("escape");
  game.choose("Save and load");
  game.choose("Slot 1");
  rest("slots");
  game.choose("Slot 1");
  rest("slot");
  game.press("escape");
  game.choose("Slot 3");
  rest("slot-damaged");
  game.press("escape");
  game.press("escape");
  game.choose("Quit to title");
  game.send(MouseMove{{500, 100}, {9, 9}});
  rest("title-full");
  game.choose("Achievements");
  rest("achievements");
  game.press("escape");
  game.choose("Levels");
  game.choose("Voyage");
  rest("levels-best");
}

void tour_of_the_basics(const Prepare& prepare, const Visit& visit) {
  screens::ShellConfig shell = config();
  shell.splash = {{.text = ui::verbatim("Lighthouse"),
                   .caption = ui::verbatim("Made with Entracte"),
                   .logo = beacon()}};
  Driver game = start(shell);
  const auto rest = [&](const std::string& screen, int ticks = 40) {
    game.wait(ticks);
    visit(game, screen);
  };
  prepare(game);
  rest("intro");
  game.until("Title");
  rest("title");

  game.use<Unlocks>().add("level-2");
  game.choose("Levels");
  rest("levels");
  game.press("escape");
  game.choose("High scores");
  rest("scores-empty");
  game.press("escape");
  game.choose("Credits");
  rest("credits", 60);
  game.press("escape");

  game.choose("Options");
  for (const std::string tab :
       {"video", "sound", "controls", "language", "accessibility", "game"}) {
    rest("options-" + tab);
    game.press("page_down");
  }
  game.choose("Vsync");
  game.choose("Apply");
  rest("keep-video");
  game.press("escape");
  game.choose("Reset");
  rest("confirm");
  game.press("escape");
  game.press("escape");

  Loads& loads = game.use<Loads>();
  loads.wanted = loads.fails = true;
  game.choose("Play");
  rest("loading");
  loads.released = true;
  rest("loading-failed");
  loads.fails = false;
  game.choose("Retry");
  game.until("Play");
  loads.wanted = false;
  game.use<screens::Shell>().reach_level(2);
  game.send(TouchDown{{100, 100}});
  game.send(TouchUp{{100, 100}});
  rest("toast");
  game.wait(200);
  game.press("escape");
  rest("pause");
  game.choose("Restart");
  rest("ask-restart");
  game.press("escape");
  game.choose("Quit to title");
  rest("title-continue");
  screens::message(*game.stack().top(), "Cannot continue",
                   ui::verbatim("The save \"autosave\" is from a newer version of the game."));
  rest("message");
  game.press("enter");

  const char* const names[] = {"Player", "AAA", "Игрок", "プレイヤー", "WWWWWWWWWWWW", "لاعب"};
  for (int i = 0; i < 9; ++i) game.use<Scores>().add(names[i % 6], 21'000 - 2'150 * i);
  game.choose("Play");
  rest("ask-new-game");
  game.choose("Yes");
  finish(game, {.won = true, .score = 412'500, .table = 1});
  rest("victory");
  game.choose("Retry");
  finish(game, {.score = 15'300,
                .stats = {{"Ships saved", ui::verbatim("41")}, {"Time", ui::verbatim("4:12.50")}}});
  rest("game-over");
  game.press("enter");
  rest("name");
  game.text("Zoë");
  game.send(PadConnected{});
  game.press("pad.left");
  rest("name-gamepad");
  game.press("pad.south");
  rest("scores");
}

}  // namespace

void tour(const Prepare& prepare, const Visit& visit) {
  tour_of_the_basics(prepare, visit);
  tour_of_the_extras(prepare, visit);
}

}  // namespace entracte::testing::game
