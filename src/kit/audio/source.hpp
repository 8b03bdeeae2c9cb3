#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <entracte/audio/audio.hpp>

#include "audio/reader.hpp"

namespace entracte::detail {

/// What a `Sound` or `Music` shares among its copies.
struct AudioSource {
  /// Starts a pass, which must not outlive this source. Empty if there is an error.
  std::function<std::unique_ptr<SampleReader>(const AudioSource&)> open;
  std::string name;  ///< For messages.
  std::string error;
  std::string streamed_path;
  std::uint64_t piece = 0;    ///< See `MusicPlace`.
  bool slow_to_skip = false;  ///< It is a plain generator.
  SampleFormat format;
  std::vector<float> samples;

  /// Prints a problem with this source, the first time only. Safe on any thread.
  void report(const std::string& message) const;
  mutable std::atomic<bool> reported{false};
};
using SharedSource = std::shared_ptr<const AudioSource>;

struct AudioAccess {
  static const SharedSource& source(const Sound& sound) { return sound.source_; }
  static const SharedSource& source(const Music& music) { return music.source_; }
  static const std::shared_ptr<AudioEngine>& engine(const Audio& audio) { return audio.engine_; }

  static Voice voice(const std::shared_ptr<AudioEngine>& engine, std::uint64_t id) {
    Voice voice;
    voice.engine_ = engine;
    voice.id_ = id;
    return voice;
  }
};

}  // namespace entracte::detail
