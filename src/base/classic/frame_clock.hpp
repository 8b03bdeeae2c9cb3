#pragma once

#include <chrono>

#include <entracte/core/basics.hpp>
#include <entracte/time/pacer.hpp>

namespace entracte::detail {

/// The frame time and frame cap of both classic interfaces.
class ClassicClock {
 public:
  void set_rate(double frames_per_second) {
    rate_ = frames_per_second;
    pacer_ = Pacer(rate_);
  }

  /// The first frame starts now.
  void restart() {
    set_rate(rate_);
    frame_start_ = Clock::now();
    last_frame_ = {};
  }

  void end_frame() {
    pacer_.wait();
    const auto now = Clock::now();
    last_frame_ = now - frame_start_;
    frame_start_ = now;
  }

  /// Runs `work` off the clock, so that a long load does not become one huge step.
  template <class Work>
  void uncounted(Work work) {
    const auto start = Clock::now();
    work();
    frame_start_ += Clock::now() - start;
  }

  Duration last_frame() const { return last_frame_; }

 private:
  using Clock = std::chrono::steady_clock;

  double rate_ = 0;
  Pacer pacer_{0};
  Clock::time_point frame_start_ = Clock::now();
  Duration last_frame_{};
};

}  // namespace entracte::detail
