#include "host/signals.hpp"

#include <atomic>
#include <csignal>

#include "os/process.hpp"

namespace entracte::detail {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> terminate_signalled;
std::atomic<bool> suspend_signalled;

void note_terminate(int number) {
  terminate_signalled = true;
  std::signal(number, SIG_DFL);
}

// Closing a terminal can send SIGHUP twice, from the shell and from the kernel.
[[maybe_unused]] void note_hangup(int /*number*/) { terminate_signalled = true; }

[[maybe_unused]] void note_suspend(int /*number*/) { suspend_signalled = true; }

}  // namespace

Signals::Signals(App& app) : Stage({Step::begin_frame}), app_(app) {
  const auto take = [this](int number, void (*handler)(int)) {
#ifdef _WIN32
    const auto old = std::signal(number, SIG_DFL);
    if (old != SIG_DFL) return void(std::signal(number, old));
#else
    struct sigaction old = {};
    if (sigaction(number, nullptr, &old) != 0 || old.sa_handler != SIG_DFL) return;
#endif
    std::signal(number, handler);
    taken_.push_back(number);
  };
  take(SIGINT, note_terminate);
  take(SIGTERM, note_terminate);
#ifndef _WIN32
  take(SIGHUP, note_hangup);
  take(SIGTSTP, note_suspend);
#endif
  if (!app.launch().headless) {
    session_watch_ = os::watch_for_session_end([] { terminate_signalled = true; });
  }
}

Signals::~Signals() {
  for (const int number : taken_) std::signal(number, SIG_DFL);
}

void Signals::begin_frame() {
  if (!terminate_signalled && !suspend_signalled) return;
  if (terminate_signalled.exchange(false)) app_.events().receive(Terminating{});
#ifndef _WIN32
  if (suspend_signalled.exchange(false)) {
    app_.events().receive(Suspending{});
    std::raise(SIGSTOP);
    app_.events().receive(Resuming{});
  }
#endif
}

}  // namespace entracte::detail
