#include "classic/window.hpp"

#include <utility>

#include "sdl/compat.hpp"
#include "sdl/render_compat.hpp"
#include "sdl/renderer.hpp"

namespace entracte::detail {

std::optional<std::string> EngineWindow::open(const ProgramOptions& options) {
  const backend::PixelSize size{options.width, options.height};
  if (size.w < 1 || size.h < 1 || size.w > 16384 || size.h > 16384) {
    return "its width and height must be from 1 to 16384";
  }
  if (SDL_Window* window = get()) {
    SDL_SetWindowTitle(window, options.title.c_str());
    compat::leave_fullscreen(window);
    SDL_SetWindowSize(window, size.w, size.h);
    if (SDL_Renderer* made = renderer_if_made()) render::set_logical_size(made, size);
  } else {
    close();
    compat::prepare();
    if (!compat::start(SDL_INIT_VIDEO)) return SDL_GetError();
    subsystems_.push_back(SDL_INIT_VIDEO);
    // Such games count on SDL_INIT_EVERYTHING. One that is missing need not stop them.
    for (const Uint32 subsystem : compat::other_subsystems) {
      if (compat::start(subsystem)) subsystems_.push_back(subsystem);
    }
    const compat::WindowFlags flags =
        options.resizable ? compat::WindowFlags{SDL_WINDOW_RESIZABLE} : 0;
    handle_ = WindowHandle(compat::create_window(options.title.c_str(), {size.w, size.h}, flags));
    owned_ = true;
    if (!get()) {
      std::string why = SDL_GetError();
      close();
      return why;
    }
  }
  size_ = size;
  if (options.video.mode == WindowMode::borderless) compat::enter_fullscreen(get(), nullptr);
  if (options.resizable || options.video.mode != WindowMode::windowed) scale_picture();
  return std::nullopt;
}

void EngineWindow::borrow(SDL_Window& window) {
  handle_ = WindowHandle(&window);
  SDL_GetWindowSize(&window, &size_.w, &size_.h);
  if (!renderer_if_made() && SDL_GL_GetCurrentWindow() == &window) {
    context_ = SDL_GL_GetCurrentContext();
  }
}

void EngineWindow::close() {
  if (std::exchange(owned_, false) && get()) {
    if (SDL_Renderer* made = renderer_if_made()) SDL_DestroyRenderer(made);
    SDL_DestroyWindow(get());
  }
  for (const Uint32 subsystem : std::exchange(subsystems_, {})) {
    if (SDL_WasInit(subsystem)) SDL_QuitSubSystem(subsystem);
  }
  handle_ = {};
  context_ = nullptr;
  scales_ = false;
}

SDL_Renderer* EngineWindow::renderer() {
  if (get() && !context_ && !renderer_if_made()) {
    if (SDL_Renderer* made = compat::create_renderer(get(), false)) compat::set_vsync(made, vsync_);
    if (scales_) scale_picture();
  }
  return renderer_if_made();
}

backend::RendererFeatures EngineWindow::renderer_features() const {
  if (SDL_Renderer* made = renderer_if_made()) return borrow_sdl_renderer(*made)->features();
  // A window cannot have both a renderer and a surface, so another window is asked.
  backend::RendererFeatures features;
  SDL_Window* const other = compat::create_window("", {1, 1}, SDL_WINDOW_HIDDEN);
  if (SDL_Renderer* renderer = compat::create_renderer(other, false)) {
    features = borrow_sdl_renderer(*renderer)->features();
    SDL_DestroyRenderer(renderer);
  }
  SDL_DestroyWindow(other);
  return features;
}

backend::PixelSize EngineWindow::logical_size() const {
  SDL_Renderer* const made = renderer_if_made();
  const backend::PixelSize logical = made ? render::logical_size(made) : backend::PixelSize{};
  return logical.w > 0 && logical.h > 0 ? logical : size_;
}

void EngineWindow::scale_picture() {
  scales_ = true;
  SDL_Renderer* const made = renderer_if_made();
  if (made && render::logical_size(made).w == 0) render::set_logical_size(made, size_);
}

}  // namespace entracte::detail
