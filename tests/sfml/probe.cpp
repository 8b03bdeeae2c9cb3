// The usual SFML loop, which polls for itself and runs while its window is open.

#include <cstdio>

#include <entracte/sfml.hpp>

#include "sfml/compat.hpp"
#include "support/guest_probe.hpp"

int main(int argc, char** argv) {
  using namespace entracte;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  sf::RenderWindow window(sf::VideoMode({320, 180}), "Probe");
  sfml::Host host(window, test::GuestProbe::game(), argc, argv);
  while (window.isOpen()) {
    while (const auto event = detail::sfml_compat::next_event(window)) {
#if SFML_VERSION_MAJOR >= 3
      const auto* const key = event->getIf<sf::Event::KeyPressed>();
#else
      const auto* const key = event->type == sf::Event::KeyPressed ? &event->key : nullptr;
#endif
      if (key && key->code == sf::Keyboard::Key::A) std::puts("own key");
      host.handle(*event);
    }
    host.frame();
    window.display();
  }
  return host.exit_code();
}
