// A game with its own SDL window, renderer and loop, which gets the title, pause, options and high
// scores from a host. Run with the keys or the mouse, and jump for coins until the time is up.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include <entracte/sdl.hpp>

#include "../common/plain_sdl.hpp"

using namespace entracte;

namespace {

struct Play : State {
  void on_enter() override { capture_mouse(*this); }

  void on_event(Event& event) override {
    if (const auto* mouse = event.get<MouseMove>()) now.x += mouse->delta.x;
  }

  void on_update(const Tick& tick) override {
    const Input in = input(*this);
    if (in.pressed("jump") && now.y == ground) fall = -800;
    fall += 2000 * tick.seconds();
    now.x = std::clamp(now.x + 300 * in.axis("run") * tick.seconds(), 0.0f, 600.0f);
    now.y = std::min(now.y + fall * tick.seconds(), ground);

    if (std::abs(now.x + 10 - coin.x) < 30 && std::abs(now.y + 10 - coin.y) < 30) {
      ++coins;
      coin.x = std::fmod(coin.x + 370, 620.0f);
    }
    seconds_left -= tick.seconds();
    if (seconds_left <= 0) use<screens::Shell>().finish(*this, {.score = coins});
  }

  void on_draw(const Frame&) override {
    SDL_Renderer* renderer = &use<SDL_Renderer>();
    plain::sky(renderer, {50, 90, 170, 255}, {170, 210, 235, 255});
    plain::fill(renderer, {0, ground + 40, 640, 80}, {60, 135, 100, 255});
    plain::fill(renderer, {coin.x, coin.y, 20, 20}, {255, 240, 150, 255});
    plain::fill(renderer, {now.x, now.y, 40, 40}, {255, 200, 80, 255});
    plain::text(renderer, "COINS " + std::to_string(coins), 80, 24, 3);
    plain::text(renderer, std::to_string(static_cast<int>(std::ceil(seconds_left))), 600, 24, 3);
  }

  static constexpr float ground = 360;
  Vec2 now{300, ground};
  Vec2 coin{120, 230};
  float fall = 0;
  float seconds_left = 90;
  int coins = 0;
};

void setup(Stack& stack) {
  auto& actions = stack.use<Actions>();
  actions.define("left", {Key::left, Key::a, Analog::left_stick_left});
  actions.define("right", {Key::right, Key::d, Analog::left_stick_right});
  actions.define("jump", {Key::space, MouseButton::left, PadButton::south});
  actions.define_axis("run", "left", "right");
  screens::add_shell<Play>(stack, {.name = "Coin Hop"});
}

}  // namespace

int main(int argc, char** argv) {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (!plain::open("Your own SDL loop", 640, 480, &window, &renderer)) {
    std::fprintf(stderr, "No window: %s\n", SDL_GetError());
    return 1;
  }

  const ProgramOptions options{.title = "Coin Hop", .width = 640, .height = 480, .setup = setup};
  sdl::Host host(window, program<screens::Title>(options), argc, argv);
  while (host.running()) {
    for (SDL_Event event; SDL_PollEvent(&event);) host.handle(event);
    host.frame();
    SDL_RenderPresent(renderer);
  }

  SDL_DestroyRenderer(renderer);
  SDL_Quit();
  return host.exit_code();
}
