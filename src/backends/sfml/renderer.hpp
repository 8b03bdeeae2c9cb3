#pragma once

#include <memory>

#include <SFML/Graphics/RenderWindow.hpp>

#include <entracte/backend/renderer.hpp>

namespace entracte::detail {

/// The window must be open, and outlive the renderer.
std::unique_ptr<backend::Renderer> make_sfml_renderer(sf::RenderWindow& window);

}  // namespace entracte::detail
