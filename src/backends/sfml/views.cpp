#include "sfml/views.hpp"

#include <cmath>

#include <entracte/sfml.hpp>

#include "sfml/compat.hpp"

namespace entracte {
namespace detail {
namespace {

sf::FloatRect whole_window() { return {{0, 0}, {1, 1}}; }

sf::View with_viewport(sf::View view, const sf::FloatRect& viewport) {
  view.setViewport(viewport);
  return view;
}

// Whether the game has given its view the window's shape, as many do after a resize.
bool follows_window(const sf::View& view, sf::Vector2f window, sf::Vector2f area) {
  const float shape = std::abs(view.getSize().x / view.getSize().y);
  return std::abs(shape - window.x / window.y) < std::abs(shape - area.x / area.y);
}

}  // namespace

sf::FloatRect viewport_of(const sf::RenderWindow& window, backend::PixelRect area) {
  const sf::Vector2f size(window.getSize());
  return {{static_cast<float>(area.x) / size.x, static_cast<float>(area.y) / size.y},
          {static_cast<float>(area.w) / size.x, static_cast<float>(area.h) / size.y}};
}

// SFML has no setter. The view is a plain member of the window, which is not const.
void set_default_view(sf::RenderWindow& window, const sf::View& view) {
  const_cast<sf::View&>(window.getDefaultView()) = view;
}

void FittedViews::fit(backend::PixelRect area) {
  release();
  if (area.empty()) return;
  letterbox_ = viewport_of(window_, area);
  set_default_view(window_, with_viewport(window_.getDefaultView(), *letterbox_));

  const sf::View& view = window_.getView();
  fitted_by_game_ = view.getViewport() == *letterbox_;
  const sf::Vector2f area_size(sf::Vector2i(area.w, area.h));
  if (view.getViewport() == whole_window() &&
      !follows_window(view, sf::Vector2f(window_.getSize()), area_size)) {
    window_.setView(with_viewport(view, *letterbox_));
  }
}

void FittedViews::release() {
  if (!letterbox_) return;
  set_default_view(window_, with_viewport(window_.getDefaultView(), whole_window()));
  if (!fitted_by_game_ && window_.getView().getViewport() == *letterbox_) {
    window_.setView(with_viewport(window_.getView(), whole_window()));
  }
  letterbox_.reset();
}

}  // namespace detail

sf::View sfml::fit(const sf::RenderWindow& window, sf::View view) {
  using detail::sfml_compat::position_of;
  using detail::sfml_compat::size_of;
  const sf::FloatRect box = window.getDefaultView().getViewport();
  const sf::FloatRect part = view.getViewport();
  if (part == box) return view;  // It is a copy of one of the window's.
  const auto scaled = [size = size_of(box)](sf::Vector2f share) {
    return sf::Vector2f(share.x * size.x, share.y * size.y);
  };
  view.setViewport({position_of(box) + scaled(position_of(part)), scaled(size_of(part))});
  return view;
}

}  // namespace entracte
