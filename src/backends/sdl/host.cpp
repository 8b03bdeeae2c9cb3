#include <entracte/sdl/host.hpp>

#include <csignal>
#include <string>

#include <entracte/opengl.hpp>

#include "sdl/audio_output.hpp"
#include "sdl/platform.hpp"
#include "sdl/renderer.hpp"

namespace entracte::sdl {
namespace {

backend::Parts borrow_parts(SDL_Window* window, bool headless) {
  if (!window) {
    throw backend::StartError(std::string("sdl::Host was given no window. SDL's last error is: ") +
                              SDL_GetError());
  }
  detail::compat::prepare_input_methods();
  if (headless) {
    // SDL has turned these into an event, and a headless run reads none.
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
  }
  backend::Parts parts{.platform = std::make_shared<detail::SdlPlatform>(*window, headless),
                       .audio = detail::make_sdl_audio_output()};
  if (SDL_Renderer* renderer = SDL_GetRenderer(window)) {
    parts.renderer = detail::borrow_sdl_renderer(*renderer);
  } else if (SDL_GL_GetCurrentWindow() == window) {
    const auto make_current = [window, context = SDL_GL_GetCurrentContext()] {
      SDL_GL_MakeCurrent(window, context);
    };
    parts.renderer = opengl::make_renderer(SDL_GL_GetProcAddress, {.make_current = make_current});
  }
  return parts;
}

Program in_window(SDL_Window* window, const Program& program) {
  const auto open = [window](const ProgramOptions& /*options*/, bool headless) {
    return borrow_parts(window, headless);
  };
  return backend::with_backend(program, {.name = "SDL" + std::to_string(ENTRACTE_SDL_MAJOR),
                                         .raw_event = "SDL_Event",
                                         .borrows_window = true,
                                         .open = open});
}

}  // namespace

Host::Host(SDL_Window* window, const Program& program, int argc, const char* const* argv)
    : entracte::Host(in_window(window, program), argc, argv) {
  if (auto* platform = static_cast<detail::SdlPlatform*>(parts().platform.get())) {
    platform->connect(events());
  }
}

void Host::handle(const SDL_Event& event) {
  auto* platform = static_cast<detail::SdlPlatform*>(parts().platform.get());
  if (platform && !platform->headless()) platform->take(event, events());
}

}  // namespace entracte::sdl
