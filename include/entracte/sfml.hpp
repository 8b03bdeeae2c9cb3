#pragma once

// Every screen, setting and save in a game that draws with an sf::RenderWindow, on SFML 2.5 to 3.

#include <functional>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/View.hpp>
#include <SFML/Window/Event.hpp>

#include <entracte/kit.hpp>

namespace entracte::sfml {

/// SFML changes a window's mode by making it anew. The host gives the new one the old one's views
/// and context settings, and the program's `title`. This is for the rest, such as an icon.
using OnReopen = std::function<void(sf::RenderWindow&)>;

/// The same game in that window, for a `Driver`. The window must outlive each run.
Program in_window(sf::RenderWindow& window, const Program& program, OnReopen on_reopen = {});

/// Runs a game in your window and your loop. States reach the window with
/// `use<sf::RenderWindow>()`, and get each `sf::Event` just before its translation. The window
/// is closed when the game ends.
///
///     sfml::Host host(window, program<Title>({.width = 640, .height = 360}), argc, argv);
///     while (host.running()) {
///       host.frame();
///       window.display();
///     }
///     return host.exit_code();
class Host : public entracte::Host {
 public:
  Host(sf::RenderWindow& window, const Program& program, int argc = 0,
       const char* const* argv = nullptr, OnReopen on_reopen = {});

  /// For a loop that calls `pollEvent` itself: pass every event here. The host then polls no more.
  void handle(const sf::Event& event);

 private:
  /// Closes the window, for a loop that runs while it is open.
  void on_finished() override { window_.close(); }

  sf::RenderWindow& window_;
};

/// While states draw, the window's view and its default view lie inside the letterbox. This puts a
/// view of your own there too, taking its viewport as a part of the picture.
///
///     window.setView(sfml::fit(window, camera));
sf::View fit(const sf::RenderWindow& window, sf::View view);

}  // namespace entracte::sfml
