#include "sound/effects.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "sound/synth.hpp"

namespace limelight {
namespace {

class Tape {
 public:
  Tape& add(const Instrument& instrument, int pitch, float seconds = 0) {
    auto at = static_cast<std::size_t>(seconds * synth_rate);
    for (Note note(instrument, hertz_of(pitch)); note.sounding(); ++at) {
      if (at >= samples_.size()) samples_.resize(at + 256);
      samples_[at] += note.next();
    }
    return *this;
  }

  Tape& run(const Instrument& instrument, std::initializer_list<int> pitches, float gap) {
    float seconds = 0;
    for (const int pitch : pitches) {
      add(instrument, pitch, seconds);
      seconds += gap;
    }
    return *this;
  }

  entracte::Sound sound() const {
    return entracte::Sound::from_samples(samples_, {.rate = synth_rate});
  }

 private:
  std::vector<float> samples_;
};

}  // namespace

entracte::Sound make_sound(Cue cue) {
  using enum Wave;
  Tape tape;
  switch (cue) {
    case Cue::serve: tape.add({triangle, 0.35f, 0.25f, 6}, 60); break;
    case Cue::paddle:
      tape.add({sine, 0.5f, 0.2f, -3}, 57).add({pulse, 0.1f, 0.08f, 0, 1500}, 69);
      break;
    case Cue::wall: tape.add({triangle, 0.2f, 0.08f}, 64); break;
    case Cue::shatter:
      tape.add({sine, 0.28f, 0.4f}, 72).add({sine, 0.1f, 0.2f}, 91).add({noise, 0.12f, 0.08f}, 0);
      break;
    case Cue::clang: tape.add({triangle, 0.16f, 0.22f}, 86).add({sine, 0.12f, 0.3f}, 92); break;
    case Cue::blast:
      tape.add({noise, 0.9f, 0.7f, 0, 600}, 0).add({sine, 0.55f, 0.5f, -4}, 47);
      break;
    case Cue::prize: tape.run({pulse, 0.13f, 0.22f, 0, 3000}, {72, 76, 79, 84}, 0.05f); break;
    case Cue::stung: tape.run({saw, 0.22f, 0.3f, -1.5f, 1800}, {58, 52}, 0.08f); break;
    case Cue::charged: tape.run({sine, 0.22f, 0.45f}, {84, 91, 96}, 0.08f); break;
    case Cue::beam:
      tape.add({saw, 0.25f, 1.4f, 1.5f, 2200, 0.05f}, 45)
          .add({noise, 0.2f, 1.2f, 0, 2500, 0.1f}, 0);
      break;
    case Cue::phantom:
      tape.add({saw, 0.35f, 0.35f, -2, 900}, 50).add({noise, 0.25f, 0.15f, 0, 2000}, 0);
      break;
    case Cue::miss:
      tape.run({saw, 0.28f, 0.6f, -0.2f, 1100, 0.02f}, {57, 56, 55, 50}, 0.16f);
      break;
    case Cue::applause:
      tape.run({pulse, 0.12f, 0.6f, 0, 2500}, {67, 72, 76, 79, 84}, 0.09f);
      for (int clap = 0; clap < 44; ++clap) {
        const auto scatter = static_cast<float>(clap * clap * 7 % 11);
        tape.add({noise, 0.3f - 0.006f * static_cast<float>(clap), 0.07f, 0, 1200 + 200 * scatter},
                 0, 0.3f + 0.04f * static_cast<float>(clap) + 0.004f * scatter);
      }
      break;
  }
  return tape.sound();
}

entracte::SoundOptions voicing(Cue cue, const World& world) {
  if (cue == Cue::shatter) {
    constexpr std::array pentatonic{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    const int semitones = pentatonic[std::clamp(world.streak - 1, 0, 10)];
    return {.pitch = std::exp2(static_cast<float>(semitones) / 12)};
  }
  if (cue == Cue::paddle || cue == Cue::beam || cue == Cue::prize || cue == Cue::stung) {
    return {.pan = static_cast<float>(world.paddle.x - stage_middle) / px(700)};
  }
  return {};
}

}  // namespace limelight
