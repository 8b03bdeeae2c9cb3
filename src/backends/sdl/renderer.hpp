#pragma once

#include <memory>

#include "platform/renderer.hpp"

struct SDL_Renderer;

namespace entracte::detail {

/// Draws with an SDL renderer, which must outlive it.
std::unique_ptr<Renderer> make_sdl_renderer(SDL_Renderer& renderer);

}  // namespace entracte::detail
