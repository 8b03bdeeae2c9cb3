#pragma once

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

  SampleFormat format;
  std::string error;
};

/// Why audio in this format cannot be played, or empty.
std::string check_format(SampleFormat format);

/// These never return null: a reader of a bad file has its `error` set and must not be read.
std::unique_ptr<SampleReader> read_wav(std::unique_ptr<AudioBytes> bytes);
std::unique_ptr<SampleReader> read_ogg(std::unique_ptr<AudioBytes> bytes);
/// Picks the format by content.
std::unique_ptr<SampleReader> read_audio(std::unique_ptr<AudioBytes> bytes);
std::unique_ptr<SampleReader> read_audio_file(std::string_view path);

}  // namespace entracte::detail
