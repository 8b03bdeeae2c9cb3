#include "audio/playhead.hpp"

#include <speex/speex_resampler.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include <entracte/backend/audio_output.hpp>

namespace entracte::detail {
namespace {

constexpr spx_uint32_t played_rate = backend::AudioOutput::rate;

/// One wild sample must not be able to poison or silence the whole mix.
float tame(float sample) { return std::isfinite(sample) ? std::clamp(sample, -4.0f, 4.0f) : 0.0f; }

}  // namespace

bool Playhead::render(std::span<float> out, float pitch, bool loop) {
  if (start_ > Duration::zero() && !reach_start(loop)) {
    std::ranges::fill(out, 0.0f);
    return true;
  }
  if (!reader_) refill(loop);
  const auto rate = static_cast<spx_uint32_t>(std::lround(double{pitch} * format_.rate));
  if (!resampler_ && rate != played_rate) start_resampler(loop);
  if (resampler_) speex_resampler_set_rate(resampler_.get(), rate, played_rate);
  fill(out, loop);
  const int lag = resampler_ ? speex_resampler_get_input_latency(resampler_.get()) : 0;
  return frames_past_end_ <= std::int64_t{2} * lag;
}

Duration Playhead::place() const {
  return start_ > Duration::zero() ? start_ : time_of(frames_read_, format_.rate);
}

/// Goes one step on the way, since the other sounds must not wait for it. True once it is there.
bool Playhead::reach_start(bool loop) {
  if (!reader_) {
    reader_ = source_->open(*source_);
    if (reader_->error.empty()) format_ = reader_->format;
  }
  const std::int64_t goal = frames_in(start_, format_.rate);
  const bool goes_on = reader_->error.empty() && frames_read_ < goal;
  const std::int64_t skipped = goes_on ? reader_->skip(goal - frames_read_) : 0;
  frames_read_ += skipped;
  if (skipped > 0 && frames_read_ < goal) return false;

  const bool is_past_end = frames_read_ < goal && frames_read_ > 0 && reader_->error.empty();
  if (is_past_end && loop) {
    start_ = time_of(goal % std::exchange(frames_read_, 0), format_.rate);
    reader_.reset();
    return false;
  }
  start_ = {};
  pass_over_ = is_past_end || !reader_->error.empty();
  refill(loop);
  return true;
}

/// Its filter hears what was played last, so that a change of pitch does not click.
void Playhead::start_resampler(bool loop) {
  resampler_ = {
      speex_resampler_init(2, played_rate, played_rate, SPEEX_RESAMPLER_QUALITY_DEFAULT, nullptr),
      speex_resampler_destroy};
  if (!resampler_) return;
  speex_resampler_set_input_stride(resampler_.get(), 2);
  speex_resampler_set_output_stride(resampler_.get(), 2);
  speex_resampler_skip_zeros(resampler_.get());
  next_ -= history;
  std::array<float, history> played_already{};
  fill(played_already, loop);
}

void Playhead::fill(std::span<float> out, bool loop) {
  while (!out.empty()) {
    if (next_ == end_) refill(loop);
    const auto in = std::span(buffer_).first(end_).subspan(next_);
    auto taken = static_cast<spx_uint32_t>(std::min(in.size(), out.size()) / 2);
    spx_uint32_t made = taken;
    if (!resampler_) std::copy_n(in.begin(), 2 * made, out.begin());
    for (int side = 0; resampler_ && side < format_.channels; ++side) {
      taken = static_cast<spx_uint32_t>(in.size() / 2);
      made = static_cast<spx_uint32_t>(out.size() / 2);
      speex_resampler_process_float(resampler_.get(), side, &in[side], &taken, &out[side], &made);
    }
    for (std::size_t i = 0; format_.channels == 1 && i < made; ++i) out[2 * i + 1] = out[2 * i];
    next_ += std::size_t{2} * taken;
    out = out.subspan(std::size_t{2} * made);
    if (ended_) frames_past_end_ += taken;
  }
}

void Playhead::refill(bool loop) {
  std::array<float, 256> samples{};
  std::size_t count = 0;
  if (reader_ && !pass_over_) count = reader_->read(samples);
  if (!reader_ || (count == 0 && loop && !ended_ && reader_->error.empty())) {
    const bool first_pass = !reader_;
    reader_ = source_->open(*source_);
    frames_read_ = 0;
    if (reader_->error.empty()) {
      if (first_pass) format_ = reader_->format;
      if (reader_->format.channels == format_.channels) count = reader_->read(samples);
      format_.rate = reader_->format.rate;
    }
  }
  if (!reader_->error.empty()) {
    source_->report("Stopped playing " + source_->name + ": " + reader_->error + ".");
  }
  frames_read_ += static_cast<std::int64_t>(count) / format_.channels;
  pass_over_ = count < samples.size();
  ended_ = count == 0;
  if (ended_) count = samples.size();

  for (std::size_t i = 0; i < history; ++i) buffer_[i] = buffer_[end_ - history + i];
  next_ = end_ = history;
  const auto channels = static_cast<std::size_t>(format_.channels);
  for (std::size_t i = 0; i < count; i += channels) {
    buffer_[end_++] = tame(samples[i]);
    buffer_[end_++] = tame(samples[i + channels - 1]);
  }
}

}  // namespace entracte::detail
