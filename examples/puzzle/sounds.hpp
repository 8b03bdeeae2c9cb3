#pragma once

#include <entracte/audio.hpp>

#include <cmath>
#include <initializer_list>
#include <vector>

namespace quayside {

/// Plucked triangle waves, one after another.
inline entracte::Sound notes(std::initializer_list<float> pitches, float seconds, float volume) {
  constexpr float rate = entracte::SampleFormat{}.rate;
  std::vector<float> samples;
  for (const float pitch : pitches) {
    for (int i = 0; i < static_cast<int>(seconds * rate); ++i) {
      const float time = static_cast<float>(i) / rate;
      const float wave = 4 * std::abs(std::fmod(pitch * time + 0.25f, 1.0f) - 0.5f) - 1;
      const float fade = 1 - time / seconds;
      samples.push_back(wave * fade * fade * volume);
    }
  }
  return entracte::Sound::from_samples(samples);
}

struct Sounds {
  entracte::Sound step = notes({220}, 0.04f, 0.2f);
  entracte::Sound push = notes({131, 110}, 0.06f, 0.5f);
  entracte::Sound stow = notes({523, 784}, 0.09f, 0.3f);
  entracte::Sound bump = notes({82}, 0.1f, 0.5f);
  entracte::Sound undo = notes({392, 294}, 0.05f, 0.25f);
  entracte::Sound win = notes({523, 659, 784, 1047}, 0.11f, 0.3f);
  entracte::Sound lose = notes({294, 233, 175}, 0.16f, 0.4f);
};

}  // namespace quayside
