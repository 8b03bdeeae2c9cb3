#pragma once

#include <entracte/core/basics.hpp>

namespace entracte::detail {

/// Notices when vsync was asked for but does not hold the frames back, as under many drivers and
/// remote desktops, so that the loop can cap them itself.
class VsyncWatch {
 public:
  /// Takes a frame that was presented. Returns the cap that must stand in for vsync, or 0.
  double frame(Duration elapsed, double refresh_rate) {
    const double rate = refresh_rate > 0 ? refresh_rate : 60;
    if (rate != rate_) *this = VsyncWatch{};
    rate_ = rate;
    sum_ += elapsed;
    // A swap chain takes a few frames before it blocks, so one quick frame proves nothing.
    if (++frames_ == sample) {
      failed_ = failed_ || std::chrono::duration<double>(sum_).count() * rate < 0.75 * sample;
      frames_ = 0;
      sum_ = {};
    }
    return failed_ ? rate : 0;
  }

 private:
  static constexpr int sample = 16;

  double rate_ = 0;
  Duration sum_{};
  int frames_ = 0;
  bool failed_ = false;
};

}  // namespace entracte::detail
