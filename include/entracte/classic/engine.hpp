#pragma once

#include <memory>
#include <utility>

#include <entracte/core/stack.hpp>
#include <entracte/sdl/native.hpp>

namespace entracte::detail {
class Engine;
}

namespace entracte::classic {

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

/// A stack of `CGameState`s, which it borrows and never deletes, and of ordinary `State`s.
///
/// Changes are about the top state. Outside a hook they apply at once; inside one, when it returns.
class CGameEngine {
 public:
  CGameEngine();
  CGameEngine(const CGameEngine&) = delete;
  CGameEngine& operator=(const CGameEngine&) = delete;
  /// Closes the window. It calls no `CGameState`, because singletons may be gone by then.
  ~CGameEngine();

  /// Opens the window; without one the engine is just the stack. `bpp` is ignored. Full screen
  /// keeps the desktop's mode and scales the picture. On failure it reports why and quits.
  bool Init(const char* title = "", int width = 640, int height = 480, int bpp = 0,
            bool fullscreen = false);

  /// Cleans up the states that are left, from the top down, and closes the window.
  void Cleanup();

  void ChangeState(CGameState* state);
  void PushState(CGameState* state);
  void PopState();

  /// The same for an ordinary `State`, made from the arguments. The engine feeds it events, one
  /// tick for each `Update`, and frames. It can `use` the `CGameEngine`, `Actions` and, once there
  /// is a window, the `Canvas`, `SDL_Renderer` and `SDL_Window`.
  template <class S, class... Args>
  void ChangeState(Args&&... args) {
    States().change<S>(std::forward<Args>(args)...);
    apply_requests();
  }
  template <class S, class... Args>
  void PushState(Args&&... args) {
    States().push<S>(std::forward<Args>(args)...);
    apply_requests();
  }

  void HandleEvents();
  void Update();
  /// A `CGameState` may also call this from its other hooks, to show itself during a long load.
  void Draw();

  /// False after `Quit`, or once the last state has left.
  bool Running() const;
  /// The states stay until `Cleanup`.
  void Quit();

  /// Null without a window.
  SDL_Window* Window() const;
  /// Made on first use, so a game that never asks can draw to the window's surface instead.
  SDL_Renderer* Renderer() const;

  /// How long the last frame took, not counting any state's `Init`. Zero in the first frame.
  Duration FrameTime() const;
  /// Caps the loop, by waiting at the end of `Draw`. Zero, the default, means no cap.
  void SetFrameRate(double frames_per_second);

  /// The stack beneath, for services, answers, transitions and the error handler. Leave its
  /// `update` and `draw` to the engine.
  Stack& States();

 private:
  void apply_requests();

  entracte::detail::Engine* engine_;
};

inline void CGameState::ChangeState(CGameEngine* game, CGameState* state) {
  game->ChangeState(state);
}

}  // namespace entracte::classic
