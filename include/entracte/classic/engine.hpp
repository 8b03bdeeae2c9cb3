#pragma once

#include <entracte/app/program_options.hpp>
#include <entracte/classic/stack.hpp>
#include <entracte/sdl/native.hpp>

namespace entracte {
namespace detail::classic_engine {
SeatStack* make(ClassicLoop& loop, ClassicGame game);
bool open(SeatStack& engine, const char* title, WindowSize size, bool fullscreen);
bool open(SeatStack& engine, const ProgramOptions& options);
bool attach(SeatStack& engine, SDL_Window* window, const ProgramOptions* options);
SDL_Window* window(SeatStack& engine);
SDL_Renderer* renderer(SeatStack& engine);
}  // namespace detail::classic_engine

/// A `ClassicStack` in an SDL window. Once it has that, it runs on a `Host`: the game has settings,
/// scores and sound, and can push any of the ready-made screens. Its own states still poll SDL's
/// events and present for themselves.
template <class Game, class GameState>
class ClassicEngine : public ClassicStack<Game, GameState> {
 public:
  ClassicEngine() : ClassicStack<Game, GameState>(detail::classic_engine::make) {}

  /// Starts SDL's video, sound and gamepads, and opens the window or changes it. `bpp` is ignored.
  /// Full screen keeps the desktop's mode and scales the picture. On failure it reports why and
  /// quits.
  bool Init(const char* title = "", int width = 640, int height = 480, int /*bpp*/ = 0,
            bool fullscreen = false) {
    return detail::classic_engine::open(this->seat_stack(), title, {width, height}, fullscreen);
  }
  /// The same with an `id` for the player's files, a `setup`, and so on. The options about ticks,
  /// flags and OpenGL do not apply.
  bool Init(const ProgramOptions& options) {
    return detail::classic_engine::open(this->seat_stack(), options);
  }

  /// In place of `Init`, for a window that the game has made, with its renderer or OpenGL context,
  /// and will destroy. The title and the size are the window's, and its title names the folder of
  /// the player's files, unless the options have an `id`.
  bool Attach(SDL_Window* window) {
    return detail::classic_engine::attach(this->seat_stack(), window, nullptr);
  }
  bool Attach(SDL_Window* window, const ProgramOptions& options) {
    return detail::classic_engine::attach(this->seat_stack(), window, &options);
  }

  /// Null without a window.
  SDL_Window* Window() const { return detail::classic_engine::window(this->seat_stack()); }
  /// Made on first use, so a game that never asks can draw to the window's surface instead.
  SDL_Renderer* Renderer() const { return detail::classic_engine::renderer(this->seat_stack()); }
};

namespace classic {

class CGameEngine;

/// A screen of a `CGameEngine`, usually a singleton. It polls SDL's events in `HandleEvents` and
/// presents in `Draw`, for itself.
class CGameState {
 public:
  virtual ~CGameState() = default;

  virtual void Init() = 0;
  virtual void Cleanup() = 0;
  virtual void Pause() = 0;
  virtual void Resume() = 0;
  virtual void HandleEvents(CGameEngine* game) = 0;
  virtual void Update(CGameEngine* game) = 0;
  virtual void Draw(CGameEngine* game) = 0;

  void ChangeState(CGameEngine* game, CGameState* state);

 protected:
  CGameState() = default;
};

/// The engine of a game that keeps nothing of its own on it.
class CGameEngine : public ClassicEngine<CGameEngine, CGameState> {};

inline void CGameState::ChangeState(CGameEngine* game, CGameState* state) {
  game->ChangeState(state);
}

}  // namespace classic
}  // namespace entracte
