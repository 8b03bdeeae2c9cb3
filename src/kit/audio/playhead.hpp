#pragma once

#include <array>
#include <memory>
#include <span>

#include "audio/source.hpp"

namespace entracte::detail {

/// Plays a source as stereo at the output's rate: it decodes, loops and resamples.
class Playhead {
 public:
  explicit Playhead(SharedSource source) : source_(std::move(source)) {}

  /// Fills `out` with left and right samples. Returns false once the source has run out.
  bool render(std::span<float> out, float pitch, bool loop);

 private:
  using Stereo = std::array<float, 2>;

  void advance(bool loop);
  bool refill(bool loop);

  SharedSource source_;
  std::unique_ptr<SampleReader> reader_;
  std::array<float, 512> buffer_{};
  std::size_t buffered_ = 0;
  std::size_t next_ = 0;
  bool pass_over_ = false;
  /// The output lies `phase_` of the way from the second of these frames to the third.
  std::array<Stereo, 4> window_{};
  double phase_ = 0;
  int frames_past_end_ = 0;
};

}  // namespace entracte::detail
