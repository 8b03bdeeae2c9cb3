// The familiar engine loop, with three singleton states: intro, play and menu.

#include <cstdio>

#include "states.hpp"

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0);

  CGameEngine game;
  if (!game.Init("Balloon")) return 1;
  game.SetFrameRate(60);
  game.ChangeState(CIntroState::Instance());

  while (game.Running()) {
    game.HandleEvents();
    game.Update();
    game.Draw();
  }

  game.Cleanup();
  return 0;
}
