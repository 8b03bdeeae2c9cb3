#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <vector>

#include <entracte/audio.hpp>

#include "audio/engine.hpp"

namespace entracte::testing {

using namespace std::chrono_literals;

/// What came out of the two speakers.
struct Heard {
  std::vector<float> left;
  std::vector<float> right;
};

/// The amplitude of one frequency in samples at the output's rate.
inline double amplitude(std::span<const float> samples, double hertz) {
  double real = 0;
  double imaginary = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double angle =
        2 * std::numbers::pi * hertz * static_cast<double>(i) / backend::AudioOutput::rate;
    real += samples[i] * std::cos(angle);
    imaginary += samples[i] * std::sin(angle);
  }
  return 2 * std::hypot(real, imaginary) / static_cast<double>(samples.size());
}

inline std::vector<float> sine(double hertz, double seconds, int rate = 48'000) {
  std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] = static_cast<float>(
        0.25 * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(i) / rate));
  }
  return samples;
}

/// A sine of amplitude 0.25.
inline Sound tone(double hertz, double seconds = 1) {
  return Sound::from_samples(sine(hertz, seconds));
}

/// Rises from 0 to 1 in a second, so that each sample tells where it is.
inline Sound ramp() {
  std::vector<float> samples(48'000);
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = static_cast<float>(i) / 48'000;
  return Sound::from_samples(samples);
}

inline auto silence() { return ::testing::Each(0.0f); }

/// An `Audio` whose sound card runs on the test's own time.
class Listener : public ::testing::Test {
 protected:
  Listener() { engine().connect(std::make_unique<Card>(*this)); }

  detail::AudioEngine& engine() const { return *detail::AudioAccess::engine(audio); }

  /// Ends the frame, then lets that much time pass.
  Heard listen(std::chrono::milliseconds time) {
    engine().end_frame(now);
    now += time;
    std::vector<float> both(static_cast<std::size_t>(time.count()) * 96);
    if (fill) fill(both);
    Heard heard;
    for (std::size_t i = 0; i < both.size(); ++i) {
      (i % 2 == 0 ? heard.left : heard.right).push_back(both[i]);
    }
    return heard;
  }

  backend::AudioOutput::Fill fill;  ///< Set once the device is opened.
  bool card_missing = false;
  int opens = 0;
  Duration now{};
  Audio audio;

 private:
  class Card final : public backend::AudioOutput {
   public:
    explicit Card(Listener& listener) : listener_(listener) {}
    void open(Fill new_fill) override {
      ++listener_.opens;
      found_ = !listener_.card_missing;
      if (found_) listener_.fill = std::move(new_fill);
    }
    void close() override { listener_.fill = nullptr; }
    bool absent() const override { return !found_; }

   private:
    Listener& listener_;
    bool found_ = true;
  };
};

}  // namespace entracte::testing
