// The core inside a plain SDL loop: a stack, a fixed step and actions, and nothing else.

#include <algorithm>
#include <cstdio>

#include "../common/plain_sdl.hpp"

#include <entracte/adapters/sdl.hpp>
#include <entracte/entracte.hpp>

using namespace entracte;

namespace {

struct Pause : State {
  Pause() : State(layer::modal) {}
  void on_enter() override { std::puts("paused"); }

  void on_update(const Tick&) override {
    if (input(*this).pressed(menu_action::pause)) pop();
    if (input(*this).pressed(menu_action::confirm)) quit();
  }

  void on_draw(const Frame&) override {
    plain::fill(&use<SDL_Renderer>(), {0, 0, 640, 480}, {0, 0, 0, 150});
    plain::text(&use<SDL_Renderer>(), "PAUSED", 320, 170, 9);
    plain::text(&use<SDL_Renderer>(), "ESC: RESUME   ENTER: QUIT", 320, 280, 3);
  }
};

struct Play : State {
  void on_enter() override { std::puts("playing"); }
  void on_resume() override { std::puts("resumed"); }

  void on_update(const Tick& tick) override {
    const Input in = input(*this);
    if (in.pressed(menu_action::pause)) push<Pause>();
    if (in.pressed("jump") && now.y == ground) {
      std::puts("jump");
      fall = -800;
    }
    before = now;
    fall += 2000 * tick.seconds();
    now.x = std::clamp(now.x + 300 * in.axis("run") * tick.seconds(), 0.0f, 600.0f);
    now.y = std::min(now.y + fall * tick.seconds(), ground);
  }

  void on_draw(const Frame& frame) override {
    SDL_Renderer* renderer = &use<SDL_Renderer>();
    const Vec2 at = before + (now - before) * frame.alpha;
    plain::sky(renderer, {50, 90, 170, 255}, {170, 210, 235, 255});
    plain::fill(renderer, {0, ground + 40, 640, 80}, {60, 135, 100, 255});
    plain::fill(renderer, {at.x, at.y, 40, 40}, {255, 200, 80, 255});
    plain::text(renderer, "ARROWS: RUN   SPACE: JUMP   ESC: PAUSE", 320, 24, 2);
  }

  static constexpr float ground = 360;
  Vec2 now{300, ground};
  Vec2 before = now;
  float fall = 0;
};

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (!plain::open("Your own SDL loop", 640, 480, &window, &renderer)) {
    std::fprintf(stderr, "No window: %s\n", SDL_GetError());
    return 1;
  }

  Stack stack;
  Actions actions(stack);
  actions.define("left", {Key::left, Key::a, Analog::left_stick_left});
  actions.define("right", {Key::right, Key::d, Analog::left_stick_right});
  actions.define("jump", {Key::space, PadButton::south});
  actions.define_axis("run", "left", "right");

  stack.provide(*renderer);
  stack.push<Play>();

  SdlTranslator translator;
  FixedStep step;
  Pacer pacer(60);
  auto last = std::chrono::steady_clock::now();
  while (stack.running()) {
    for (SDL_Event event; SDL_PollEvent(&event);) translator.deliver(stack, event);

    const auto now = std::chrono::steady_clock::now();
    for (int ticks = step.advance(now - last); ticks > 0; --ticks) stack.update(step.step());
    last = now;

    stack.draw(step.alpha());
    SDL_RenderPresent(renderer);
    pacer.wait();
  }

  SDL_Quit();
  return stack.exit_code();
}
