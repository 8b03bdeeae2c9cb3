#include "sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace limelight {
namespace {

constexpr float samples_a_second = synth_rate;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// A saw whose jump is rounded over two samples, which takes out most of the aliasing.
float smooth_saw(float phase, float step) {
  float value = 2 * phase - 1;
  if (phase < step) value += (1 - phase / step) * (1 - phase / step);
  if (phase > 1 - step) value -= (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
  return value;
}

}  // namespace

float hertz_of(int note) { return 440 * std::exp2(static_cast<float>(note - 69) / 12); }

Note::Note(const Instrument& instrument, float hertz)
    : wave_(instrument.wave),
      step_(hertz / samples_a_second),
      slide_(std::exp2(instrument.slide / samples_a_second)),
      level_(instrument.volume),
      decay_(std::pow(0.001f, 1 / (instrument.decay * samples_a_second))),
      attack_(1 / (instrument.attack * samples_a_second)),
      filter_(1 - std::exp(-full_turn * instrument.cutoff / samples_a_second)) {}

float Note::next() {
  step_ = std::min(step_ * slide_, 0.4f);
  phase_ += step_;
  if (phase_ >= 1) phase_ -= 1;
  onset_ = std::min(onset_ + attack_, 1.0f);
  if (onset_ == 1) level_ *= decay_;
  filtered_ += (oscillate() - filtered_) * filter_;
  return filtered_ * level_ * onset_;
}

float Note::oscillate() {
  switch (wave_) {
    case Wave::sine: return std::sin(full_turn * phase_);
    case Wave::triangle: return 4 * std::abs(phase_ - 0.5f) - 1;
    case Wave::saw: return smooth_saw(phase_, step_);
    case Wave::pulse:
      return smooth_saw(phase_, step_) -
             smooth_saw(phase_ < 0.65f ? phase_ + 0.35f : phase_ - 0.65f, step_);
    case Wave::noise: break;
  }
  noise_ = noise_ * 1664525 + 1013904223;
  return static_cast<float>(static_cast<std::int32_t>(noise_)) * 0x1p-31f;
}

}  // namespace limelight
