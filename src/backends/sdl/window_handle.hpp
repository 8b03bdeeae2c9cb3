#pragma once

#include <entracte/sdl/native.hpp>

namespace entracte::detail {

/// Names a window that may be destroyed at any time. Games often do that, and call `SDL_Quit`,
/// before their host has gone.
class WindowHandle {
 public:
  WindowHandle() = default;
  explicit WindowHandle(SDL_Window* window)
      : window_(window), id_(window ? SDL_GetWindowID(window) : 0) {}

  /// Each is null once it has gone.
  SDL_Window* window() const {
    return window_ && SDL_GetWindowFromID(id_) == window_ ? window_ : nullptr;
  }
  SDL_Renderer* renderer() const { return window() ? SDL_GetRenderer(window_) : nullptr; }

 private:
  SDL_Window* window_ = nullptr;
  Uint32 id_ = 0;
};

}  // namespace entracte::detail
