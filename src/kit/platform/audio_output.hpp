#pragma once

#include <functional>
#include <span>

namespace entracte::platform {

/// A sound card that takes stereo floats. Destroying it ends the calls to `Fill`.
class AudioOutput {
 public:
  static constexpr int rate = 48'000;

  /// Writes alternating left and right samples. It is called on another thread.
  using Fill = std::function<void(std::span<float> samples)>;

  virtual ~AudioOutput() = default;

  /// Starts to open the device, without waiting for it. Called at most once.
  virtual void open(Fill fill) = 0;
  /// True once it is known that there is no device.
  virtual bool absent() const = 0;
};

}  // namespace entracte::platform
