#include "tools/coin_game.hpp"

int main(int argc, char** argv) {
  entracte::testing::coins::Rules rules;
  return entracte::Host(entracte::testing::coins::program(rules), argc, argv).run();
}
