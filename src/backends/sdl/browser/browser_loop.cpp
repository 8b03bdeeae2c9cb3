#ifdef __EMSCRIPTEN__

#include "sdl/browser/browser_loop.hpp"

#include <emscripten.h>

#include <chrono>
#include <cstdio>
#include <exception>
#include <optional>

#include <entracte/sdl/run.hpp>

#include "sdl/platform.hpp"

// clang-format off
EM_JS_DEPS(entracte_loop, "$MainLoop");
EM_JS(void, entracte_loop_start, (void* loop), { entracteLoop.start(loop); });
EM_JS(void, entracte_loop_ended, (int status), { entracteLoop.ended(status); });
// clang-format on

namespace entracte::detail {
namespace {

void print_current_exception() {
  try {
    throw;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  } catch (...) {
    std::fputs("The game threw an exception.\n", stderr);
  }
}

class BrowserRunner final : public sdl::Runner {
 public:
  using Runner::Runner;

  // A headless run goes as fast as it can, but lets the page answer now and then.
  bool frames() {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point end = Clock::now() + std::chrono::milliseconds(100);
    const bool headless = static_cast<SdlPlatform&>(*parts().platform).headless();
    while (frame() && headless && Clock::now() < end) continue;
    return running();
  }
};

using BrowserLoop = std::optional<BrowserRunner>;

}  // namespace

/// Runs a frame or, if it is the `last`, only ends the game.
extern "C" EMSCRIPTEN_KEEPALIVE void entracte_on_frame(void* loop, bool last) {
  BrowserLoop& runner = *static_cast<BrowserLoop*>(loop);
  int status = 1;
  try {
    if (!last && runner->frames()) return;
    status = runner->finish();
  } catch (...) {
    print_current_exception();
  }
  runner.reset();
  entracte_loop_ended(status);
}

int run_in_browser(const Program& program, int argc, const char* const* argv) {
  BrowserLoop runner;
  try {
    runner.emplace(program, argc, argv);
  } catch (...) {
    print_current_exception();
    throw;
  }
  if (!runner->running()) return runner->exit_code();

  entracte_loop_start(&runner);
  // Emscripten's own way out is an exception, which would run the destructors in `main`. A trap
  // runs none, and leaves the stack as it is. `browser_loop.js` catches it.
  __builtin_trap();
}

}  // namespace entracte::detail

#endif
