#pragma once

#include <cstdint>

namespace limelight {

inline constexpr int synth_rate = 32'000;

enum class Wave : std::uint8_t { sine, triangle, pulse, saw, noise };

struct Instrument {
  Wave wave = Wave::sine;
  float volume = 0.3f;
  float decay = 0.2f;     ///< Seconds to fall to a thousandth.
  float slide = 0;        ///< Octaves a second.
  float cutoff = 5000;    ///< Hertz.
  float attack = 0.003f;  ///< Seconds.
};

/// The frequency of a MIDI note: 69 is the A at 440 Hz.
float hertz_of(int note);

/// One note: an oscillator through a low-pass filter and an envelope.
class Note {
 public:
  /// Silence.
  Note() = default;
  Note(const Instrument& instrument, float hertz);

  bool sounding() const { return level_ > 0.0003f; }
  float next();

 private:
  float oscillate();

  Wave wave_ = Wave::sine;
  float phase_ = 0;
  float step_ = 0;
  float slide_ = 1;
  float level_ = 0;
  float decay_ = 0;
  float onset_ = 0;
  float attack_ = 1;
  float filter_ = 1;
  float filtered_ = 0;
  std::uint32_t noise_ = 0x2545f491;
};

}  // namespace limelight
