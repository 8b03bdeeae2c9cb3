// A game whose loop belongs to SDL3's main callbacks. Escape pauses it.

#include <entracte/sdl.hpp>

#define SDL_MAIN_USE_CALLBACKS
#include <SDL3/SDL_main.h>

using namespace entracte;

namespace {

struct Pause : State {
  Pause() : State(layer::modal) {}
  void on_update(const Tick&) override {
    if (input(*this).pressed(menu_action::pause)) pop();
  }
  void on_draw(const Frame&) override { use<Canvas>().draw_text("Paused", {20, 20}); }
};

struct Play : State {
  float angle = 0;
  void on_update(const Tick& tick) override {
    angle += tick.seconds();
    if (input(*this).pressed(menu_action::pause)) push<Pause>();
  }
  void on_draw(const Frame&) override {
    auto& canvas = use<Canvas>();
    canvas.translate(canvas.bounds().center());
    canvas.rotate(angle);
    canvas.fill_rounded_rect(Rect::centered({}, {160, 160}), 24, rgb(0xffb347));
  }
};

}  // namespace

SDL_AppResult SDL_AppInit(void** game, int argc, char** argv) {
  const Program program = sdl::program<Play>(
      {.title = "Callbacks", .id = "entracte-callbacks", .width = 640, .height = 360});
  *game = new sdl::Runner(program, argc, argv);
  return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppEvent(void* game, SDL_Event* event) {
  static_cast<sdl::Runner*>(game)->handle(*event);
  return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppIterate(void* game) {
  auto& runner = *static_cast<sdl::Runner*>(game);
  if (runner.frame()) return SDL_APP_CONTINUE;
  return runner.exit_code() == 0 ? SDL_APP_SUCCESS : SDL_APP_FAILURE;
}

void SDL_AppQuit(void* game, SDL_AppResult /*result*/) { delete static_cast<sdl::Runner*>(game); }
