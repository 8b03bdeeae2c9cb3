#pragma once

#include <memory>

#include <entracte/backend/renderer.hpp>

struct SDL_Renderer;

namespace entracte::detail {

/// Draws with an SDL renderer, which must outlive it.
std::unique_ptr<backend::Renderer> make_sdl_renderer(SDL_Renderer& renderer);
/// The same for one of the game's making, which the game may destroy first. The game finds its
/// target, scale, viewport, clip, colour and blending as it left them.
std::unique_ptr<backend::Renderer> borrow_sdl_renderer(SDL_Renderer& renderer);

}  // namespace entracte::detail
