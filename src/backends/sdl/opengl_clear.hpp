#pragma once

#include <memory>

#include <entracte/backend/renderer.hpp>

#include "sdl/native_window.hpp"

namespace entracte::detail {

/// Clears, letterboxes and reads for a game that draws with OpenGL. It draws no triangles.
std::unique_ptr<backend::Renderer> make_opengl_clear(const NativeWindow& window);

}  // namespace entracte::detail
