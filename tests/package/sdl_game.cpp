// A game on the runner, played by sdl_game.script. It draws with both the Canvas and SDL.
#include <entracte/sdl.hpp>

using namespace entracte;

namespace {

struct Title : State {
  void on_draw(const Frame& /*frame*/) override {
    SDL_SetRenderDrawColor(&use<SDL_Renderer>(), 0, 0, 0, 255);
    use<Canvas>().draw_text("Packaged", {20, 20});
  }
};

}  // namespace

int main(int argc, char** argv) { return sdl::run<Title>({.title = "Packaged"}, argc, argv); }
