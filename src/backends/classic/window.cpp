#include "classic/window.hpp"

#include <utility>

#include "sdl/compat.hpp"

namespace entracte::detail {
namespace {

void scale_to_window(SDL_Renderer* renderer, PixelSize size) {
#if ENTRACTE_SDL_MAJOR == 3
  SDL_SetRenderLogicalPresentation(renderer, size.w, size.h, SDL_LOGICAL_PRESENTATION_LETTERBOX);
#else
  SDL_RenderSetLogicalSize(renderer, size.w, size.h);
#endif
}

}  // namespace

std::optional<std::string> EngineWindow::open(const char* title, PixelSize size, bool fullscreen) {
  if (size.w <= 0 || size.h <= 0) return "its width and height must be above zero";
  if (get()) {
    SDL_SetWindowTitle(window_, title ? title : "");
    compat::leave_fullscreen(window_);
    SDL_SetWindowSize(window_, size.w, size.h);
    size_ = size;
    if (fullscreen) compat::enter_fullscreen(window_, nullptr);
    fullscreen_ = fullscreen;
    if (SDL_Renderer* existing = SDL_GetRenderer(window_)) scale_to_window(existing, size_);
    return std::nullopt;
  }
  compat::prepare();
  if (!compat::start(SDL_INIT_VIDEO)) return SDL_GetError();
  window_ = compat::create_window(title ? title : "", {size.w, size.h}, 0);
  if (!window_) {
    std::string why = SDL_GetError();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return why;
  }
  id_ = SDL_GetWindowID(window_);
  size_ = size;
  fullscreen_ = fullscreen && compat::enter_fullscreen(window_, nullptr);
  return std::nullopt;
}

// Old programs often end with an SDL_Quit of their own, before the engine is destroyed.
SDL_Window* EngineWindow::get() const {
  const bool alive = window_ && SDL_WasInit(SDL_INIT_VIDEO) && SDL_GetWindowFromID(id_) == window_;
  return alive ? window_ : nullptr;
}

void EngineWindow::close() {
  if (SDL_Window* window = get()) {
    if (SDL_Renderer* renderer = SDL_GetRenderer(window)) SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
  }
  if (std::exchange(window_, nullptr) && SDL_WasInit(SDL_INIT_VIDEO)) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }
}

SDL_Renderer* EngineWindow::renderer() {
  SDL_Window* window = get();
  if (!window) return nullptr;
  if (SDL_Renderer* existing = SDL_GetRenderer(window)) return existing;
  SDL_Renderer* made = compat::create_renderer(window, false);
  if (made && fullscreen_) scale_to_window(made, size_);
  return made;
}

PixelSize EngineWindow::logical_size() const {
  PixelSize logical;
  if (SDL_Renderer* existing = get() ? SDL_GetRenderer(window_) : nullptr) {
#if ENTRACTE_SDL_MAJOR == 3
    SDL_GetRenderLogicalPresentation(existing, &logical.w, &logical.h, nullptr);
#else
    SDL_RenderGetLogicalSize(existing, &logical.w, &logical.h);
#endif
  }
  return logical.w > 0 && logical.h > 0 ? logical : size_;
}

}  // namespace entracte::detail
