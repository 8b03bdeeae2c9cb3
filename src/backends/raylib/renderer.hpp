#pragma once

#include <memory>

#include <entracte/backend/renderer.hpp>

namespace entracte::detail {

/// raylib's window must be open. Throws `backend::StartError` if its OpenGL is too old.
std::unique_ptr<backend::Renderer> make_raylib_renderer();

}  // namespace entracte::detail
