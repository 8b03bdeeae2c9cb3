// A classic game with its own engine class, state class and window. It pushes the ready-made pause,
// options and high-score screens, and keeps a setting.

#include <cstdio>
#include <string>

#include <entracte/classic/engine.hpp>
#include <entracte/kit.hpp>

#include "../common/plain_sdl.hpp"

namespace {

namespace screens = entracte::screens;

class GameState;

class GameEngine : public entracte::ClassicEngine<GameEngine, GameState> {
 public:
  bool Start() {
    plain::open("Clicker", 640, 480, &window, &renderer);
    return Attach(window, {.id = "org.example.clicker"});
  }

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
};

class GameState {
 public:
  virtual ~GameState() = default;

  virtual void Init(GameEngine* game) = 0;
  virtual void Cleanup(GameEngine* game) = 0;
  virtual void Pause() = 0;
  virtual void Resume() = 0;
  virtual void HandleEvents(GameEngine* game) = 0;
  virtual void Update(GameEngine* game) = 0;
  virtual void Draw(GameEngine* game) = 0;
};

const entracte::Setting<bool> night{"game.night", false};

void OpenPauseMenu(GameEngine* game) {
  using entracte::State;
  const screens::OptionsConfig options{.game = {{"Night", night}}, .controls = false};
  game->PushState<screens::Pause>(std::vector<screens::MenuItem>{
      {"Options", [options](State& pause) { pause.push<screens::Options>(options); }},
      {"High scores", [](State& pause) { pause.push<screens::HighScores>(); }},
      {"Quit", [game](State&) { game->Quit(); }}});
}

class PlayState : public GameState {
 public:
  void Init(GameEngine* game) override {
    std::printf("best %zu\n", game->States().use<entracte::Scores>().list().size());
  }
  void Cleanup(GameEngine* game) override {
    if (m_count > 0) game->States().use<entracte::Scores>().add("Player", m_count);
  }
  void Pause() override { std::puts("paused"); }
  void Resume() override { std::puts("resumed"); }

  void HandleEvents(GameEngine* game) override {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      if (plain::is_quit(event)) return game->Quit();
      if (plain::is_key(event, SDL_SCANCODE_SPACE)) std::printf("count %d\n", ++m_count);
      if (plain::is_key(event, SDL_SCANCODE_ESCAPE)) return OpenPauseMenu(game);
    }
  }

  void Update(GameEngine* game) override {
    m_night = game->States().use<entracte::Settings>().get(night);
  }

  void Draw(GameEngine* game) override {
    const SDL_Color top = m_night ? SDL_Color{18, 26, 52, 255} : SDL_Color{70, 140, 220, 255};
    plain::sky(game->renderer, top, {255, 170, 120, 255});
    plain::text(game->renderer, std::to_string(m_count), 320, 150, 18);
    plain::text(game->renderer, "SPACE: COUNT   ESC: MENU", 320, 400, 3);
    SDL_RenderPresent(game->renderer);
  }

 private:
  int m_count = 0;
  bool m_night = false;
};

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  GameEngine game;
  if (!game.Start()) return 1;
  PlayState play;
  game.ChangeState(&play);

  while (game.Running()) {
    game.HandleEvents();
    game.Update();
    game.Draw();
  }

  game.Cleanup();
  SDL_DestroyRenderer(game.renderer);
  SDL_Quit();
  return 0;
}
