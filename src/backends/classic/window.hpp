#pragma once

#include <optional>
#include <string>
#include <vector>

#include <entracte/app/program_options.hpp>
#include <entracte/backend/renderer.hpp>

#include "sdl/window_handle.hpp"

namespace entracte::detail {

/// A classic engine's window, and the renderer that it gets when somebody asks.
class EngineWindow {
 public:
  EngineWindow() = default;
  EngineWindow(const EngineWindow&) = delete;
  EngineWindow& operator=(const EngineWindow&) = delete;
  ~EngineWindow() { close(); }

  /// Changes the window if it is open already. On failure, says why.
  std::optional<std::string> open(const ProgramOptions& options);
  void borrow(SDL_Window& window);
  /// A borrowed window stays as it is.
  void close();

  /// Null if there is none, or the game has destroyed it.
  SDL_Window* get() const { return handle_.window(); }
  SDL_Renderer* renderer();
  SDL_Renderer* renderer_if_made() const { return handle_.renderer(); }
  /// What that renderer can do, without making it.
  backend::RendererFeatures renderer_features() const;
  /// The context that the game draws with instead, if any.
  SDL_GLContext context() const { return context_; }
  /// False while the game may be drawing to the window's surface.
  bool can_share() const { return context_ || renderer_if_made(); }

  /// The size that the game draws at.
  backend::PixelSize logical_size() const;
  /// Has the renderer scale the game's picture to the window from now on, unless it does already.
  void scale_picture();
  /// For a renderer that is made later.
  void set_vsync(bool on) { vsync_ = on; }

 private:
  WindowHandle handle_;
  SDL_GLContext context_ = nullptr;
  std::vector<Uint32> subsystems_;
  backend::PixelSize size_;
  bool owned_ = false;
  bool scales_ = false;
  bool vsync_ = true;
};

}  // namespace entracte::detail
