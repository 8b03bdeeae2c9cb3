#include <entracte/sdl/run.hpp>

#include <entracte/sdl/native.hpp>

#include "sdl/signals.hpp"
#include "tools/session.hpp"

namespace entracte::sdl {

struct Runner::Parts : detail::Session {
  using Session::Session;
};

Runner::Runner(const Program& program, int argc, const char* const* argv)
    : parts_(std::make_unique<Parts>(
          program, argc, argv, [](detail::App& app) { app.add_stage<detail::Signals>(app); })) {}

Runner::~Runner() = default;

bool Runner::frame() { return parts_->frame(); }

void Runner::handle(const SDL_Event& event) {
  if (detail::App* app = parts_->app()) app->receive_raw(Event(event));
}

int Runner::exit_code() const { return parts_->exit_code(); }

Stack* Runner::stack() const { return parts_->app() ? &parts_->app()->stack() : nullptr; }

int run(const Program& program, int argc, const char* const* argv) {
  // Without a handler, an exception may end the process without unwinding, and so without saving.
  try {
    Runner runner(program, argc, argv);
    while (runner.frame()) {
    }
    return runner.exit_code();
  } catch (...) {
    throw;
  }
}

}  // namespace entracte::sdl
