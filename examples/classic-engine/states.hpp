#pragma once

#include <entracte/classic/engine.hpp>

#include "../common/plain_sdl.hpp"

using namespace entracte::classic;

class CIntroState : public CGameState {
 public:
  void Init() override;
  void Cleanup() override {}
  void Pause() override {}
  void Resume() override {}

  void HandleEvents(CGameEngine* game) override;
  void Update(CGameEngine* game) override;
  void Draw(CGameEngine* game) override;

  static CIntroState* Instance() { return &m_IntroState; }

 protected:
  CIntroState() = default;

 private:
  static CIntroState m_IntroState;
  float m_darkness = 1;
};

class CPlayState : public CGameState {
 public:
  void Init() override;
  void Cleanup() override;
  void Pause() override;
  void Resume() override;

  void HandleEvents(CGameEngine* game) override;
  void Update(CGameEngine* game) override;
  void Draw(CGameEngine* game) override;

  static CPlayState* Instance() { return &m_PlayState; }

 protected:
  CPlayState() = default;

 private:
  static CPlayState m_PlayState;
  float m_distance = 0;
  float m_height = 0;
  float m_climb = 0;
};

void OpenMenu(CGameEngine* game);

/// A ridge of hills across the picture, `distance` pixels along.
void DrawHills(SDL_Renderer* renderer, float distance, float level, SDL_Color color);
