#include "ui/theme/sounds.hpp"

#include <algorithm>
#include <complex>
#include <initializer_list>
#include <numbers>
#include <vector>

namespace entracte::detail {
namespace {

constexpr double cue_rate = 24'000;

struct Timbre {
  double overtone;  // As a multiple of the pitch.
  double overtone_level;
  double length;  // A factor on each note's.
};

struct Strike {
  double start;  // Seconds.
  double length;
  double hertz;
  double level;
};

// A sine that swells for 2 ms, so that it does not click, and dies away to a thousandth.
void add_partial(std::vector<float>& samples, const Strike& strike) {
  const auto first = static_cast<std::size_t>(strike.start * cue_rate);
  const auto count = static_cast<std::size_t>(strike.length * cue_rate);
  samples.resize(std::max(samples.size(), first + count));
  const auto turn = std::polar(std::pow(0.001, 1.0 / static_cast<double>(count)),
                               2 * std::numbers::pi * strike.hertz / cue_rate);
  std::complex<double> wave = strike.level;
  for (std::size_t i = 0; i < count; ++i, wave *= turn) {
    const double attack = std::min(1.0, static_cast<double>(i) / (0.002 * cue_rate));
    samples[first + i] += static_cast<float>(wave.imag() * attack);
  }
}

Sound cue(const Timbre& timbre, std::initializer_list<Strike> strikes) {
  std::vector<float> samples;
  for (Strike strike : strikes) {
    strike.length *= timbre.length;
    add_partial(samples, strike);
    add_partial(samples, {strike.start, strike.length / 2, strike.hertz * timbre.overtone,
                          strike.level * timbre.overtone_level});
  }
  return Sound::from_samples(samples, {.rate = static_cast<int>(cue_rate)});
}

// Confirm rises a fifth, back falls a fourth, and deny knocks twice, low.
ui::Sounds cues_on(double root, const Timbre& timbre) {
  return {
      .move = cue(timbre, {{0, 0.07, root, 0.13}}),
      .adjust = cue(timbre, {{0, 0.06, root * 1.5, 0.13}}),
      .confirm = cue(timbre, {{0, 0.12, root, 0.18}, {0.055, 0.26, root * 1.5, 0.2}}),
      .back = cue(timbre, {{0, 0.1, root, 0.16}, {0.055, 0.2, root * 0.75, 0.18}}),
      .deny = cue(timbre, {{0, 0.12, root / 3, 0.26}, {0.09, 0.16, root / 3.2, 0.26}}),
  };
}

}  // namespace

ui::Sounds glass_sounds() { return cues_on(659.26, {2, 0.25, 1}); }
ui::Sounds chip_sounds() { return cues_on(880, {3, 0.45, 0.6}); }

ui::Sounds wood_sounds() { return cues_on(523.25, {3.9, 0.35, 0.7}); }

}  // namespace entracte::detail
