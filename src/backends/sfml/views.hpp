#pragma once

#include <optional>

#include <SFML/Graphics/RenderWindow.hpp>

#include <entracte/backend/viewport.hpp>

namespace entracte::detail {

/// The viewport that covers those pixels of the window.
sf::FloatRect viewport_of(const sf::RenderWindow& window, backend::PixelRect area);

void set_default_view(sf::RenderWindow& window, const sf::View& view);

/// Keeps the game's view and the default view inside the letterbox while states draw.
class FittedViews {
 public:
  explicit FittedViews(sf::RenderWindow& window) : window_(window) {}

  void fit(backend::PixelRect area);
  /// Gives both their viewports back. What else the game has done to its view stays.
  void release();

 private:
  sf::RenderWindow& window_;
  std::optional<sf::FloatRect> letterbox_;
  bool fitted_by_game_ = false;
};

}  // namespace entracte::detail
