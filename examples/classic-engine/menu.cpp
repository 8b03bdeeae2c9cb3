#include <cstdio>

#include "states.hpp"

namespace {

class CMenuState : public CGameState {
 public:
  void Init() override {
    std::puts("menu");
    m_on_quit = false;
  }
  void Cleanup() override {}
  void Pause() override {}
  void Resume() override {}

  void HandleEvents(CGameEngine* game) override {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      if (plain::is_key(event, SDL_SCANCODE_UP)) m_on_quit = false;
      if (plain::is_key(event, SDL_SCANCODE_DOWN)) m_on_quit = true;
      const bool chosen = plain::is_key(event, SDL_SCANCODE_RETURN);
      if (plain::is_quit(event) || (chosen && m_on_quit)) return game->Quit();
      if (chosen || plain::is_key(event, SDL_SCANCODE_ESCAPE)) return game->PopState();
    }
  }

  void Update(CGameEngine* /*game*/) override {}

  void Draw(CGameEngine* game) override {
    SDL_Renderer* renderer = game->Renderer();
    plain::sky(renderer, {18, 26, 52, 255}, {44, 70, 104, 255});
    DrawHills(renderer, 0, 420, {14, 22, 40, 255});
    plain::text(renderer, "PAUSED", 320, 100, 9, {255, 226, 160, 255});
    plain::fill(renderer, {210, m_on_quit ? 288.0f : 228.0f, 220, 52}, {230, 70, 70, 255});
    plain::text(renderer, "RESUME", 320, 240, 4);
    plain::text(renderer, "QUIT", 320, 300, 4);
    SDL_RenderPresent(renderer);
  }

  static CMenuState* Instance() { return &m_MenuState; }

 protected:
  CMenuState() = default;

 private:
  static CMenuState m_MenuState;
  bool m_on_quit = false;
};

CMenuState CMenuState::m_MenuState;

}  // namespace

void OpenMenu(CGameEngine* game) { game->PushState(CMenuState::Instance()); }
