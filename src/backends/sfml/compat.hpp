#pragma once

// What differs between SFML 2 and 3.

#include <optional>

#include <SFML/Graphics.hpp>

#include <entracte/app/window.hpp>

namespace entracte::detail::sfml_compat {

inline WindowSize to_size(sf::Vector2u size) {
  return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

inline sf::Vector2u to_vector(WindowSize size) {
  return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

#if SFML_VERSION_MAJOR >= 3

inline constexpr auto triangles = sf::PrimitiveType::Triangles;
using Factor = sf::BlendMode::Factor;

inline sf::Vector2f position_of(const sf::FloatRect& rect) { return rect.position; }
inline sf::Vector2f size_of(const sf::FloatRect& rect) { return rect.size; }
inline WindowSize size_of(const sf::VideoMode& mode) { return to_size(mode.size); }

inline std::optional<sf::Event> next_event(sf::Window& window) { return window.pollEvent(); }
inline bool is_mouse_move(const sf::Event& event) { return event.is<sf::Event::MouseMoved>(); }

inline void reopen(sf::Window& window, WindowSize size, const sf::String& title, unsigned style,
                   bool fullscreen) {
  const sf::ContextSettings settings = window.getSettings();
  window.create(sf::VideoMode(to_vector(size)), title, style,
                fullscreen ? sf::State::Fullscreen : sf::State::Windowed, settings);
}

inline bool create(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }

inline bool create(sf::RenderTexture& texture, sf::Vector2u size,
                   const sf::ContextSettings& settings) {
  return texture.resize(size, settings);
}

inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size,
                   sf::Vector2u at) {
  texture.update(pixels, size, at);
}

#else

inline constexpr auto triangles = sf::Triangles;
using Factor = sf::BlendMode;

inline sf::Vector2f position_of(const sf::FloatRect& rect) { return {rect.left, rect.top}; }
inline sf::Vector2f size_of(const sf::FloatRect& rect) { return {rect.width, rect.height}; }
inline WindowSize size_of(const sf::VideoMode& mode) { return to_size({mode.width, mode.height}); }

inline std::optional<sf::Event> next_event(sf::Window& window) {
  sf::Event event{};
  return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}

inline bool is_mouse_move(const sf::Event& event) { return event.type == sf::Event::MouseMoved; }

inline void reopen(sf::Window& window, WindowSize size, const sf::String& title, unsigned style,
                   bool fullscreen) {
  const sf::ContextSettings settings = window.getSettings();
  window.create(sf::VideoMode(to_vector(size).x, to_vector(size).y), title,
                fullscreen ? unsigned{sf::Style::Fullscreen} : style, settings);
}

inline bool create(sf::Texture& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}

inline bool create(sf::RenderTexture& texture, sf::Vector2u size,
                   const sf::ContextSettings& settings) {
  return texture.create(size.x, size.y, settings);
}

inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size,
                   sf::Vector2u at) {
  texture.update(pixels, size.x, size.y, at.x, at.y);
}

#endif

}  // namespace entracte::detail::sfml_compat
