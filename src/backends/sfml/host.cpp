#include <memory>
#include <string>
#include <utility>

#include <entracte/sfml.hpp>
#include <entracte/speaker.hpp>

#include "sfml/platform.hpp"
#include "sfml/renderer.hpp"

namespace entracte::sfml {

Program in_window(sf::RenderWindow& window, const Program& program, OnReopen on_reopen) {
  auto open = [&window, on_reopen = std::move(on_reopen)](const ProgramOptions& options,
                                                          bool headless) {
    if (!window.isOpen()) {
      throw backend::StartError("the sf::RenderWindow is not open. Create it before the host.");
    }
    if (headless) window.setFramerateLimit(0);
    return backend::Parts{std::make_shared<detail::SfmlPlatform>(window, options, on_reopen),
                          detail::make_sfml_renderer(window), backend::make_speaker(options.title)};
  };
  return backend::with_backend(program, {.name = "SFML " + std::to_string(SFML_VERSION_MAJOR) +
                                                 '.' + std::to_string(SFML_VERSION_MINOR),
                                         .raw_event = "sf::Event",
                                         .borrows_window = true,
                                         .open = std::move(open)});
}

Host::Host(sf::RenderWindow& window, const Program& program, int argc, const char* const* argv,
           OnReopen on_reopen)
    : entracte::Host(in_window(window, program, std::move(on_reopen)), argc, argv),
      window_(window) {
  if (!running()) window.close();
}

void Host::handle(const sf::Event& event) {
  if (auto* platform = static_cast<detail::SfmlPlatform*>(parts().platform.get())) {
    platform->take(event, events());
  }
}

}  // namespace entracte::sfml
