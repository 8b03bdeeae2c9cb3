// Copies a script that ends on the title, and adds the presses with which the understudy then wins.

#include <exception>
#include <iostream>
#include <iterator>
#include <string>

#include "game/acts.hpp"
#include "player.hpp"

namespace limelight {
namespace {

void win(Player& game, Device device) {
  const std::string back = device == Device::gamepad ? "press pad.east" : "press escape";
  game.say("choose Play\nuntil Play");
  for (int act = 1; act < act_count; ++act) {
    game.play(device);
    game.say("until Interval\n" + back + "\nuntil Confirm\nchoose No\nuntil Interval");
    game.say("choose \"An extra life\"\nwait 10\nuntil Play");
  }
  game.play(device);
  game.say("until Victory\n" + back + "\nuntil Title");
}

}  // namespace
}  // namespace limelight

int main(int argc, char** argv) try {
  using limelight::Device;
  if (argc != 3) {
    std::cerr << "usage: demo-rehearse keyboard|gamepad SEED <SCRIPT >LONGER_SCRIPT\n";
    return 2;
  }
  limelight::Player game({.seed = std::stoull(argv[2])});
  game.say({std::istreambuf_iterator<char>(std::cin), {}});
  limelight::win(game, std::string(argv[1]) == "gamepad" ? Device::gamepad : Device::keyboard);
  std::cout << game.said;
} catch (const std::exception& error) {
  std::cerr << "demo-rehearse: " << error.what() << '\n';
  return 1;
}
