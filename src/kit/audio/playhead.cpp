#include "audio/playhead.hpp"

#include <algorithm>
#include <cmath>

#include "platform/audio_output.hpp"

namespace entracte::detail {
namespace {

/// The Catmull-Rom curve between `b` and `c`.
float cubic(float a, float b, float c, float d, float t) {
  return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/// One wild sample must not be able to poison or silence the whole mix.
float tame(float sample) { return std::isfinite(sample) ? std::clamp(sample, -4.0f, 4.0f) : 0.0f; }

}  // namespace

bool Playhead::render(std::span<float> out, float pitch, bool loop) {
  if (!reader_) {
    for (int i = 0; i < 3; ++i) advance(loop);
  }
  const double step =
      static_cast<double>(pitch) * reader_->format.rate / platform::AudioOutput::rate;
  for (std::size_t i = 0; i < out.size(); i += 2) {
    const auto t = static_cast<float>(phase_);
    for (std::size_t c = 0; c < 2; ++c) {
      out[i + c] = cubic(window_[0][c], window_[1][c], window_[2][c], window_[3][c], t);
    }
    phase_ += step;
    while (phase_ >= 1) {
      phase_ -= 1;
      advance(loop);
    }
  }
  return frames_past_end_ < std::ssize(window_);
}

void Playhead::advance(bool loop) {
  Stereo frame{};
  if (frames_past_end_ == 0 && (next_ < buffered_ || refill(loop))) {
    const auto channels = static_cast<std::size_t>(reader_->format.channels);
    frame = {tame(buffer_[next_]), tame(buffer_[next_ + channels - 1])};
    next_ += channels;
  } else {
    ++frames_past_end_;
  }
  window_ = {window_[1], window_[2], window_[3], frame};
}

bool Playhead::refill(bool loop) {
  next_ = buffered_ = 0;
  if (reader_ && !pass_over_) buffered_ = reader_->read(buffer_);
  if (!reader_ || (buffered_ == 0 && loop && reader_->error.empty())) {
    reader_ = source_->open(*source_);
    if (reader_->error.empty()) buffered_ = reader_->read(buffer_);
  }
  pass_over_ = buffered_ < buffer_.size();
  if (!reader_->error.empty()) {
    source_->report("Stopped playing " + source_->name + ": " + reader_->error + ".");
  }
  return buffered_ > 0;
}

}  // namespace entracte::detail
