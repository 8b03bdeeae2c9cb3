#include "tools/coin_game.hpp"

int main(int argc, char** argv) {
  entracte::testing::coins::Rules rules;
  return entracte::sdl::run(entracte::testing::coins::program(rules), argc, argv);
}
