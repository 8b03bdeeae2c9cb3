#include <entracte/host.hpp>

#include <algorithm>

#include "app/app.hpp"
#include "host/error_output.hpp"
#include "host/ignored_events.hpp"
#include "host/signals.hpp"
#include "os/process.hpp"
#include "tools/session.hpp"

namespace entracte {
namespace {

Program in_borrowed_window(const Program& program, backend::Parts parts) {
  auto give = [parts = std::move(parts)](const ProgramOptions&, bool) { return parts; };
  return backend::with_backend(program, {.borrows_window = true, .open = std::move(give)});
}

}  // namespace

struct Host::Run {
  explicit Run(Host& its_host) : host(its_host) {}

  // Gives whether the game goes on.
  bool close_if_over() {
    if (!app->running()) close();
    return running;
  }

  void close() {
    if (!running) return;
    app->finish();
    running = false;
    session.close(*app);
    host.on_finished();
  }

  Host& host;
  detail::Session session;
  std::unique_ptr<detail::App> app;  ///< Null if no game was started.
  bool running = false;
  detail::IgnoredEvents no_events;
  backend::Parts no_parts;
};

Host::Host(const Program& program, int argc, const char* const* argv)
    : run_(std::make_unique<Run>(*this)) {
  const std::vector<std::string> arguments = os::utf8_arguments(argv ? std::max(argc, 0) : 0, argv);
  detail::prepare_error_output(detail::ProgramAccess::parts(program).options.title, arguments);
  std::vector<const char*> texts(arguments.size());
  std::ranges::transform(arguments, texts.begin(), [](const auto& text) { return text.c_str(); });
  run_->app = run_->session.open(program, static_cast<int>(texts.size()), texts.data());
  if (!run_->app) return;
  run_->app->add_stage<detail::Signals>(*run_->app);
  run_->running = true;
  run_->app->start();
}

Host::Host(const Program& program, backend::Parts parts, int argc, const char* const* argv)
    : Host(in_borrowed_window(program, std::move(parts)), argc, argv) {}

Host::~Host() = default;

bool Host::frame() {
  if (run_->running && !run_->app->frame()) run_->close();
  return run_->running;
}

bool Host::update() {
  if (!run_->running) return false;
  run_->app->loop().update();
  return run_->close_if_over();
}

bool Host::draw() {
  if (!run_->running) return false;
  run_->app->loop().end_frame();
  return run_->close_if_over();
}

int Host::run() {
  // Without a handler, an exception may end the process without unwinding, and so without saving.
  try {
    while (frame()) {
    }
  } catch (...) {
    run_->running = false;
    run_->app.reset();
    throw;
  }
  return exit_code();
}

bool Host::running() const { return run_->running; }

int Host::finish() {
  run_->close();
  return exit_code();
}

int Host::exit_code() const { return run_->session.exit_code(); }

backend::EventSink& Host::events() {
  if (run_->app) return run_->app->events();
  return run_->no_events;
}

Stack* Host::stack() const { return run_->app ? &run_->app->stack() : nullptr; }

Stack& Host::started_stack() const {
  if (!run_->app) {
    detail::abort_with(
        "Host::use was called, but the game did not start, as with --help. Return "
        "host.exit_code() first if host.running() is false.");
  }
  return run_->app->stack();
}

const backend::Parts& Host::parts() const {
  return run_->app ? run_->app->stack().use<backend::Parts>() : run_->no_parts;
}

}  // namespace entracte
