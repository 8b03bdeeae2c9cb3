#include <algorithm>
#include <cstdio>

#include "states.hpp"

CIntroState CIntroState::m_IntroState;

void CIntroState::Init() {
  std::puts("intro");
  m_darkness = 1;
}

void CIntroState::HandleEvents(CGameEngine* game) {
  SDL_Event event;
  if (!SDL_PollEvent(&event)) return;
  if (plain::is_quit(event) || plain::is_key(event, SDL_SCANCODE_ESCAPE)) game->Quit();
  if (plain::is_key(event, SDL_SCANCODE_SPACE)) ChangeState(game, CPlayState::Instance());
}

void CIntroState::Update(CGameEngine* game) {
  if (m_darkness == 0) return;
  m_darkness = std::max(0.0f, m_darkness - std::chrono::duration<float>(game->FrameTime()).count());
  if (m_darkness == 0) std::puts("faded in");
}

void CIntroState::Draw(CGameEngine* game) {
  SDL_Renderer* renderer = game->Renderer();
  plain::sky(renderer, {36, 30, 84, 255}, {255, 140, 96, 255});
  DrawHills(renderer, 900, 370, {84, 48, 96, 255});
  DrawHills(renderer, 200, 430, {40, 28, 64, 255});
  plain::text(renderer, "BALLOON", 320, 120, 11, {255, 226, 160, 255});
  plain::text(renderer, "SPACE: FLY   ESC: QUIT", 320, 250, 3);
  plain::fill(renderer, {0, 0, 640, 480}, {0, 0, 0, static_cast<Uint8>(255 * m_darkness)});
  SDL_RenderPresent(renderer);
}
