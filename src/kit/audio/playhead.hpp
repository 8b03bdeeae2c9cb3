#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "audio/source.hpp"

struct SpeexResamplerState_;

namespace entracte::detail {

/// Plays a source as stereo at the output's rate: it decodes, loops and resamples.
class Playhead {
 public:
  explicit Playhead(SharedSource source, Duration start = {})
      : source_(std::move(source)), start_(start) {}

  /// Fills `out` with left and right samples. Returns false once the source has run out.
  bool render(std::span<float> out, float pitch, bool loop);

  /// How far it has come since the source's start, to within a few milliseconds.
  Duration place() const;

 private:
  /// The samples that are kept after they have been played, for a resampler that starts late.
  static constexpr std::size_t history = 64;

  bool reach_start(bool loop);
  void start_resampler(bool loop);
  void fill(std::span<float> out, bool loop);
  void refill(bool loop);

  SharedSource source_;
  Duration start_;  ///< Zero once it has been reached.
  std::unique_ptr<SampleReader> reader_;
  std::int64_t frames_read_ = 0;  ///< In this pass, with those that were skipped.
  SampleFormat format_;
  bool pass_over_ = false;
  /// Left and right samples, and silence once the source has ended.
  std::array<float, history + 512> buffer_{};
  std::size_t next_ = history;
  std::size_t end_ = history;
  bool ended_ = false;
  std::int64_t frames_past_end_ = 0;
  /// Null for as long as the source has played at the output's rate.
  std::unique_ptr<SpeexResamplerState_, void (*)(SpeexResamplerState_*)> resampler_{nullptr,
                                                                                    nullptr};
};

}  // namespace entracte::detail
