#pragma once

#include <memory>

#include <entracte/backend/renderer.hpp>
#include <entracte/sdl/native.hpp>

namespace entracte::detail {

/// For a window that the back end has opened. In a context older than OpenGL 3 or ES 3 it only
/// clears, letterboxes and reads, for a game that draws everything itself.
std::unique_ptr<backend::Renderer> make_opengl_renderer(SDL_Window& window, SDL_GLContext context);

}  // namespace entracte::detail
