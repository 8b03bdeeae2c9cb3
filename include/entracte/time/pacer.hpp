#pragma once

#include <memory>

namespace entracte {

namespace detail {
class PaceKeeper;
}

/// Caps a loop's rate: call `wait` once a frame.
///
/// It sleeps for nearly all of the wait and spins for the last moment, about 0.15 ms at most on
/// average. On a busy machine it stops spinning. After a stall it goes on from where it is, and
/// never bursts to catch up.
class Pacer {
 public:
  /// The first frame starts now. Zero or less means no cap.
  explicit Pacer(double frames_per_second);
  ~Pacer();
  Pacer(Pacer&&) noexcept;
  Pacer& operator=(Pacer&&) noexcept;

  /// Returns when the next frame is due.
  void wait();

 private:
  std::unique_ptr<detail::PaceKeeper> keeper_;
};

}  // namespace entracte
