#pragma once

#include <memory>

#include <entracte/app/program_options.hpp>

#include "sdl/compat.hpp"

namespace entracte::detail {

/// An SDL window that the back end has opened, with its renderer or OpenGL context. It keeps SDL's
/// video subsystem on.
class NativeWindow {
 public:
  /// It starts hidden. A headless one needs no display. Throws `backend::StartError`.
  static std::unique_ptr<NativeWindow> open(const ProgramOptions& options, bool headless);
  NativeWindow() = default;
  NativeWindow(const NativeWindow&) = delete;
  NativeWindow& operator=(const NativeWindow&) = delete;
  ~NativeWindow();

  SDL_Window* handle() const { return window_; }
  /// One of these two is null.
  SDL_Renderer* renderer() const { return renderer_; }
  SDL_GLContext context() const { return context_; }

 private:
  void create(const ProgramOptions& options, bool headless);

  bool video_started_ = false;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

}  // namespace entracte::detail
