#include <entracte/sfml.hpp>

#include "limelight.hpp"

int main(int argc, char** argv) {
  using namespace entracte;
  const ProgramOptions options = limelight::options();
  const sf::Vector2u size(sf::Vector2i(options.width, options.height));
  sf::RenderWindow window(sf::VideoMode({size.x, size.y}), options.title);

  sfml::Host host(window, program<screens::Intro>(options), argc, argv);
  while (host.running()) {
    host.frame();
    window.display();
  }
  return host.exit_code();
}
