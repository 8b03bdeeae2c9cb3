#pragma once

#include <memory>

#include <entracte/backend/renderer.hpp>

struct SDL_Renderer;

namespace entracte::detail {

/// Draws with an SDL renderer, which must outlive it.
std::unique_ptr<backend::Renderer> make_sdl_renderer(SDL_Renderer& renderer);

}  // namespace entracte::detail
