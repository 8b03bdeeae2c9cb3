#pragma once

#include <optional>
#include <string>

#include <entracte/sdl/native.hpp>

#include "graphics/backend_names.hpp"

namespace entracte::detail {

/// The classic engine's window, and the renderer that it gets when somebody asks.
class EngineWindow {
 public:
  EngineWindow() = default;
  EngineWindow(const EngineWindow&) = delete;
  EngineWindow& operator=(const EngineWindow&) = delete;
  ~EngineWindow() { close(); }

  /// Changes the window if it is open already. On failure, says why.
  std::optional<std::string> open(const char* title, PixelSize size, bool fullscreen);
  void close();

  /// Null if it was never opened, or the game has destroyed it.
  SDL_Window* get() const;
  SDL_Renderer* renderer();
  /// The size that the game draws at.
  PixelSize logical_size() const;

 private:
  SDL_Window* window_ = nullptr;
  Uint32 id_ = 0;
  PixelSize size_;
  bool fullscreen_ = false;
};

}  // namespace entracte::detail
