#include <entracte/classic/engine.hpp>

#include "classic/engine.hpp"

namespace entracte::detail::classic_engine {

SeatStack* make(ClassicLoop& loop, ClassicGame game) { return new Engine(loop, game); }

bool open(SeatStack& engine, const char* title, WindowSize size, bool fullscreen) {
  const WindowMode mode = fullscreen ? WindowMode::borderless : WindowMode::windowed;
  return open(engine, {.title = title ? title : "",
                       .width = size.width,
                       .height = size.height,
                       .video = {.mode = mode},
                       .resizable = false});
}

bool open(SeatStack& engine, const ProgramOptions& options) {
  return static_cast<Engine&>(engine).open(options);
}

bool attach(SeatStack& engine, SDL_Window* window, const ProgramOptions* options) {
  return static_cast<Engine&>(engine).attach(window, options ? *options : ProgramOptions{});
}

SDL_Window* window(SeatStack& engine) { return static_cast<Engine&>(engine).window().get(); }

SDL_Renderer* renderer(SeatStack& engine) {
  return static_cast<Engine&>(engine).window().renderer();
}

}  // namespace entracte::detail::classic_engine
