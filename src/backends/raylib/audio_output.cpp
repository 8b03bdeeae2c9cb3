#include "raylib/audio_output.hpp"

#include <raylib.h>

#include <cstddef>
#include <optional>
#include <utility>

namespace entracte::detail {
namespace {

// raylib's callback is given nothing of the caller's. A process has only one raylib, so one will
// do.
backend::AudioTap& raylib_tap() {
  static backend::AudioTap tap;
  return tap;
}

class RaylibAudioOutput final : public backend::AudioOutput {
 public:
  ~RaylibAudioOutput() override {
    if (opened_device_ && IsAudioDeviceReady()) CloseAudioDevice();
  }

  void open(Fill fill) override {
    if (!IsAudioDeviceReady()) {
      InitAudioDevice();
      opened_device_ = true;
    }
    if (!IsAudioDeviceReady()) return;
    raylib_tap().open(std::move(fill));
    stream_ = LoadAudioStream(rate, 32, 2);
    SetAudioStreamCallback(*stream_, [](void* samples, unsigned frames) {
      raylib_tap().mix({static_cast<float*>(samples), std::size_t{frames} * 2});
    });
    PlayAudioStream(*stream_);
  }

  void close() override {
    raylib_tap().close();
    // Unloading takes a lock that has gone if the game has closed the device.
    if (stream_ && IsAudioDeviceReady()) UnloadAudioStream(*stream_);
    stream_.reset();
  }

  bool absent() const override { return !stream_; }

 private:
  std::optional<AudioStream> stream_;
  bool opened_device_ = false;
};

}  // namespace

std::unique_ptr<backend::AudioOutput> make_raylib_audio_output() {
  return std::make_unique<RaylibAudioOutput>();
}

}  // namespace entracte::detail
