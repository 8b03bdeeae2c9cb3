// Writes a picture of every screen, to look at after a change.

#include <cstdio>
#include <string>
#include <vector>

#include "tour.hpp"

int main(int argc, char** argv) {
  using namespace entracte;
  const std::vector<std::string> args(argv + 1, argv + argc);
  if (args.size() != 5) {
    std::fputs("usage: screens-pictures FOLDER midnight|paper|pixel HEIGHT LANGUAGE TEXT_SIZE\n",
               stderr);
    return 2;
  }
  const auto prepare = [&](Driver& game) {
    const int height = std::stoi(args[2]);
    game.resize(height * 16 / 9, height);
    ui::Theme theme;
    std::fputs(theme.decode("version = 1\nbase = \"" + args[1] + '"').c_str(), stderr);
    game.use<ui::Look>().set_theme(theme);
    game.use<ui::Look>().set_accessibility({.text_size = std::stof(args[4])});
    game.use<ui::Translator>().set_language(args[3]);
  };
  int number = 10;
  testing::game::tour(prepare, [&](Driver& game, const std::string& screen) {
    game.screenshot(args[0] + '/' + std::to_string(number++) + '-' + screen + ".png");
  });
}
