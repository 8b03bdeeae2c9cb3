#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include <entracte/audio/sound.hpp>

#include "audio/bytes.hpp"

namespace entracte::detail {

/// One pass through some audio, from its start.
class SampleReader {
 public:
  virtual ~SampleReader() = default;

  /// Fills `out` with whole frames and returns the number of samples. Fewer than asked for means
  /// the end, or a fault if `error` is set.
  virtual std::size_t read(std::span<float> out) = 0;

  /// Before the first `read`: passes over that many frames, or over as many as take a moment.
  /// Returns how many that was. None means the end, or a fault.
  virtual std::int64_t skip(std::int64_t frames) = 0;

  SampleFormat format;
  std::string error;
};

/// Between a time and a number of frames, rounded to the nearest.
std::int64_t frames_in(Duration time, int rate);
Duration time_of(std::int64_t frames, int rate);

/// Why audio in this format cannot be played, or empty.
std::string check_format(SampleFormat format);

/// These never return null: a reader of a bad file has its `error` set and must not be read.
std::unique_ptr<SampleReader> read_wav(std::unique_ptr<AudioBytes> bytes);
std::unique_ptr<SampleReader> read_ogg(std::unique_ptr<AudioBytes> bytes);
/// Picks the format by content.
std::unique_ptr<SampleReader> read_audio(std::unique_ptr<AudioBytes> bytes);
std::unique_ptr<SampleReader> read_audio_file(std::string_view path);

}  // namespace entracte::detail
