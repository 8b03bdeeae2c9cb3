#include <entracte/app/time.hpp>

#include <algorithm>

namespace entracte {
namespace {

double valid_scale(double scale) { return scale > 0 ? (std::min)(scale, 64.0) : 0; }

}  // namespace

void Time::set_scale(double scale) {
  lasting_scale_ = valid_scale(scale);
  restore_scale();
  resume_scale();
}

void Time::set_scale(double scale, AnyDuration length) {
  if (length <= Duration::zero()) return;
  scale_ = valid_scale(scale);
  scale_left_ = length;
  resume_scale();
}

void Time::set_player_speed(double speed) {
  player_speed_ = speed < 1 ? (std::max)(speed, 0.1) : 1;
}

void Time::restore_scale() {
  scale_ = lasting_scale_;
  scale_left_ = {};
}

void Time::count_down(Duration elapsed) {
  if (suspended_ || scale_left_ <= Duration::zero()) return;
  scale_left_ -= elapsed;
  if (scale_left_ <= Duration::zero()) scale_ = lasting_scale_;
}

void Time::count_frame(Duration elapsed) {
  frame_time_ = elapsed;
  sample_time_ += elapsed;
  ++sample_frames_;
  const bool full = sample_time_ >= std::chrono::milliseconds(500);
  if (sample_time_ > Duration::zero() && (full || frame_rate_ == 0)) {
    frame_rate_ = sample_frames_ / std::chrono::duration<double>(sample_time_).count();
    sample_time_ = {};
    sample_frames_ = 0;
  }
}

}  // namespace entracte
