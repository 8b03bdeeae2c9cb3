#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include "states.hpp"

CPlayState CPlayState::m_PlayState;

void CPlayState::Init() {
  std::puts("play");
  m_distance = m_climb = 0;
  m_height = 170;
}

void CPlayState::Cleanup() { std::puts("play ends"); }
void CPlayState::Pause() { std::puts("play pauses"); }
void CPlayState::Resume() { std::puts("play resumes"); }

void CPlayState::HandleEvents(CGameEngine* game) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (plain::is_quit(event)) return game->Quit();
    if (plain::is_key(event, SDL_SCANCODE_ESCAPE)) return OpenMenu(game);
  }
}

void CPlayState::Update(CGameEngine* game) {
  const float seconds = std::chrono::duration<float>(game->FrameTime()).count();
  const bool burning = SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_UP];
  m_climb += ((burning ? 140.0f : -40.0f) - m_climb) * std::min(1.0f, 2 * seconds);
  m_height = std::clamp(m_height - m_climb * seconds, 90.0f, 330.0f);
  m_distance += 90 * seconds;
}

void CPlayState::Draw(CGameEngine* game) {
  SDL_Renderer* renderer = game->Renderer();
  plain::sky(renderer, {70, 140, 220, 255}, {215, 235, 245, 255});
  DrawHills(renderer, m_distance / 3 + 500, 350, {130, 185, 170, 255});
  DrawHills(renderer, m_distance, 420, {60, 135, 100, 255});

  for (int stripe = -5; stripe <= 5; ++stripe) {
    const float x = 8 * static_cast<float>(stripe);
    const float half = std::sqrt(44 * 44 - x * x);
    plain::fill(renderer, {196 + x, m_height - half, 8, 2 * half},
                stripe % 2 ? SDL_Color{255, 240, 220, 255} : SDL_Color{230, 70, 70, 255});
  }
  for (const float x : {188.0f, 210.0f})
    plain::fill(renderer, {x, m_height + 42, 2, 18}, {90, 60, 40, 255});
  plain::fill(renderer, {186, m_height + 58, 28, 16}, {150, 100, 50, 255});

  plain::text(renderer, "UP: BURN   ESC: MENU", 140, 16, 2);
  plain::text(renderer, std::to_string(static_cast<int>(m_distance / 10)) + " M", 590, 16, 2);
  SDL_RenderPresent(renderer);
}

void DrawHills(SDL_Renderer* renderer, float distance, float level, SDL_Color color) {
  for (int column = 0; column < 160; ++column) {
    const float x = 4 * static_cast<float>(column);
    const float top =
        level + 26 * std::sin((x + distance) / 90) + 9 * std::sin((x + distance) / 37);
    plain::fill(renderer, {x, std::floor(top), 4, 481 - top}, color);
  }
}
