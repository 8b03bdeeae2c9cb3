// What a frame of the options screen costs once it is warm: on each tab, at rest and with the focus
// moving. Frames are really drawn, into a window that is never shown.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <new>
#include <random>
#include <string>

#include <entracte/sdl.hpp>
#include <entracte/sdl/native.hpp>

namespace {

using namespace entracte;

thread_local int allocations = 0;

struct Worst {
  int allocations = 0;
  int texts_shaped = 0;
  int draw_calls = 0;
};

void tap(Stack& stack, Key key) {
  stack.handle(KeyDown{.key = key});
  stack.handle(KeyUp{.key = key});
}

// Runs frames for that many ticks, with a press of Down every few if `moving`.
Worst run(sdl::Runner& runner, std::uint64_t ticks, bool moving) {
  Stack& stack = *runner.stack();
  const Time& time = stack.use<Time>();
  Worst worst;
  const std::uint64_t end = time.ticks() + ticks;
  for (std::uint64_t next_press = time.ticks(); time.ticks() < end;) {
    allocations = 0;
    for (; moving && next_press <= time.ticks(); next_press += 3) tap(stack, Key::down);
    if (!runner.frame()) std::exit(2);
    const DrawStats stats = stack.use<Canvas>().stats();
    worst = {std::max(worst.allocations, allocations),
             std::max(worst.texts_shaped, stats.texts_shaped),
             std::max(worst.draw_calls, stats.draw_calls)};
  }
  return worst;
}

struct Play : State {};

void setup(Stack& stack) {
  for (const char* action : {"jump", "fire", "move_left", "move_right"}) {
    stack.use<Actions>().define(action, {Key::space, PadButton::south});
  }
  screens::add_shell<Play>(stack,
                           {.options = {.game = {{"Hints", Setting<bool>{"game.hints", true}},
                                                 {"Lives", Setting<int>{"game.lives", 3, 1, 9}}}}});
}

bool measure(const std::string& folder) {
  const char* const flags[] = {"bench-screens", "--data-dir", folder.c_str()};
  sdl::Runner runner(sdl::program<screens::Title>({.width = 640, .height = 360, .setup = setup}), 3,
                     flags);
  if (!runner.frame()) return false;
  Stack& stack = *runner.stack();
  stack.use<screens::Shell>().show_options(*stack.top());

  std::printf("%-34s %12s %13s %11s\n", "options screen, worst frame", "allocations",
              "texts shaped", "draw calls");
  const auto print = [](const std::string& name, Worst worst) {
    std::printf("  %-32s %12d %13d %11d\n", name.c_str(), worst.allocations, worst.texts_shaped,
                worst.draw_calls);
  };
  print("opening it, for comparison", run(runner, 30, false));
  for (const std::string tab :
       {"video", "sound", "controls", "language", "accessibility", "game"}) {
    run(runner, 75, true);
    print(tab + ", focus moving", run(runner, 60, true));
    run(runner, 20, false);
    print(tab + ", at rest", run(runner, 30, false));
    tap(stack, Key::page_down);
  }
  print("target", {0, 0, 10});
  return true;
}

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main(int /*argc*/, char** /*argv*/) {
#if ENTRACTE_SDL_MAJOR == 2
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
#else
  SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "dummy");
  SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "dummy");
#endif
  const auto folder = std::filesystem::temp_directory_path() /
                      ("entracte-bench-" + std::to_string(std::random_device()()));
  const bool ran = measure(folder.string());
  std::filesystem::remove_all(folder);
  return ran ? 0 : 1;
}
