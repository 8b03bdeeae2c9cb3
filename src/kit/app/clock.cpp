#include "app/clock.hpp"

#include <chrono>
#include <thread>

#include <entracte/time/pacer.hpp>

namespace entracte::detail {
namespace {

class RealClock final : public Clock {
 public:
  Duration now() override { return std::chrono::steady_clock::now().time_since_epoch(); }

  void pace([[maybe_unused]] double frames_per_second, [[maybe_unused]] bool precise) override {
#ifndef __EMSCRIPTEN__  // A browser paces its frames itself, and must never be blocked.
    if (!precise) {
      const Duration period = AnyDuration(std::chrono::duration<double>(1 / frames_per_second));
      std::this_thread::sleep_for(last_wake_ + period - now());
    } else {
      if (frames_per_second != rate_) pacer_ = Pacer(rate_ = frames_per_second);
      pacer_.wait();
    }
    last_wake_ = now();
#endif
  }

 private:
  Pacer pacer_{0};
  double rate_ = 0;
  Duration last_wake_{};
};

}  // namespace

std::unique_ptr<Clock> make_real_clock() { return std::make_unique<RealClock>(); }

}  // namespace entracte::detail
