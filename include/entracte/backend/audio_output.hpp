#pragma once

#include <functional>
#include <mutex>
#include <span>

namespace entracte::backend {

/// A sound device that takes stereo floats.
class AudioOutput {
 public:
  static constexpr int rate = 48'000;

  /// Overwrites `samples` with left and right in turn. Any one thread at a time may call it.
  using Fill = std::function<void(std::span<float> samples)>;

  virtual ~AudioOutput() = default;

  /// Starts the device, or starts to. The host calls it after the first frame that plays a sound.
  virtual void open(Fill fill) = 0;
  /// Follows each `open`. Once it has returned, `fill` must not be running or be called again.
  virtual void close() = 0;
  /// True once it is known that the last `open` found no device. The host then calls `close` and
  /// `open` again every two seconds, as it does for a device that has stopped calling `fill`. So
  /// neither should keep the game waiting.
  virtual bool absent() const { return false; }
};

/// For a game with a sound device of its own: give this to the `Host`, and call `mix` from the
/// device's callback.
class AudioTap final : public AudioOutput {
 public:
  /// Overwrites `samples` with left and right in turn, at `rate`. Any thread may call it, also
  /// before the game starts and after it ends, when it gives silence.
  void mix(std::span<float> samples);

  void open(Fill fill) override;
  void close() override;

 private:
  std::mutex mutex_;
  Fill fill_;
};

}  // namespace entracte::backend
