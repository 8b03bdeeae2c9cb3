#pragma once

#include <memory>

#include <entracte/sdl/options.hpp>

#include "platform/window.hpp"
#include "sdl/compat.hpp"

namespace entracte::detail {

/// An SDL window with its renderer or OpenGL context. It keeps SDL's video subsystem on.
class NativeWindow : public platform::Window {
 public:
  /// A headless one is never shown, and stands on a made-up desktop. Throws `StartError`.
  static std::unique_ptr<NativeWindow> open(const sdl::Options& options, bool headless);
  NativeWindow(const NativeWindow&) = delete;
  NativeWindow& operator=(const NativeWindow&) = delete;
  ~NativeWindow() override;

  SDL_Window* handle() const { return window_; }
  /// Null if the game uses OpenGL.
  SDL_Renderer* renderer() const { return renderer_; }
  platform::Extent pixel_size() const { return compat::pixel_size(window_, renderer_); }
  void make_current() const { SDL_GL_MakeCurrent(window_, context_); }

  platform::Extent size() const override;
  Vec2 density() const override;
  void set_title(const std::string& title) override;

 protected:
  NativeWindow() = default;
  void resize(platform::Extent size);

 private:
  void create(const sdl::Options& options, bool headless);

  bool video_started_ = false;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

std::unique_ptr<NativeWindow> make_desktop_window();
std::unique_ptr<NativeWindow> make_headless_window();

}  // namespace entracte::detail
