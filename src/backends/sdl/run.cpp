#include <entracte/sdl/run.hpp>

#include "sdl/audio_output.hpp"
#include "sdl/opengl_renderer.hpp"
#include "sdl/platform.hpp"
#include "sdl/renderer.hpp"

#ifdef __EMSCRIPTEN__
#include "sdl/browser/browser_loop.hpp"
#include "sdl/browser/browser_platform.hpp"
#endif

namespace entracte::sdl {
namespace {

std::shared_ptr<backend::Platform> make_platform(std::unique_ptr<detail::NativeWindow> window,
                                                 bool headless) {
#ifdef __EMSCRIPTEN__
  if (!headless) return std::make_shared<detail::BrowserPlatform>(std::move(window));
#endif
  return std::make_shared<detail::SdlPlatform>(std::move(window), headless);
}

// A headless run has a window too, since its states may use SDL's renderer.
backend::Parts open_parts(const ProgramOptions& options, bool headless) {
  auto opened = detail::NativeWindow::open(options, headless);
  const detail::NativeWindow& window = *opened;
  backend::Parts parts;
  parts.platform = make_platform(std::move(opened), headless);
  parts.renderer = window.renderer()
                       ? detail::make_sdl_renderer(*window.renderer())
                       : detail::make_opengl_renderer(*window.handle(), window.context());
  parts.audio = detail::make_sdl_audio_output();
  return parts;
}

// The loop does nothing but call `frame`, so frames can also run from inside a poll.
class WholeRunner final : public Runner {
 public:
  WholeRunner(const Program& program, int argc, const char* const* argv)
      : Runner(program, argc, argv) {
    auto* const platform = static_cast<detail::SdlPlatform*>(parts().platform.get());
    if (platform && !platform->headless()) platform->drag().run_frames_with([this] { frame(); });
  }
};

}  // namespace

Program on_sdl(const Program& program) {
  return backend::with_backend(program, {.name = "SDL" + std::to_string(ENTRACTE_SDL_MAJOR),
                                         .raw_event = "SDL_Event",
                                         .open = open_parts});
}

Runner::Runner(const Program& program, int argc, const char* const* argv)
    : entracte::Host(on_sdl(program), argc, argv) {
  if (auto* platform = static_cast<detail::SdlPlatform*>(parts().platform.get())) {
    platform->connect(events());
  }
}

void Runner::handle(const SDL_Event& event) {
  if (auto* platform = static_cast<detail::SdlPlatform*>(parts().platform.get())) {
    platform->take(event, events());
  }
}

int run(const Program& program, int argc, const char* const* argv) {
#ifdef __EMSCRIPTEN__
  return detail::run_in_browser(program, argc, argv);
#else
  // Without a handler, an exception from the first state may end the process without unwinding.
  try {
    return WholeRunner(program, argc, argv).run();
  } catch (...) {
    throw;
  }
#endif
}

}  // namespace entracte::sdl
