#include "sdl/audio_output.hpp"

#if ENTRACTE_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <thread>
#include <utility>

namespace entracte::detail {
namespace {

class SdlAudioOutput final : public backend::AudioOutput {
 public:
  // SDL's audio stays on between attempts, since starting it would stall a frame each time.
  ~SdlAudioOutput() override {
    close();
    if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  void close() override {
    if (opener_.joinable()) opener_.join();
    // A game that has called SDL_Quit has closed the device with it.
    if (std::exchange(open_, false) && SDL_WasInit(SDL_INIT_AUDIO)) close_device();
  }

  void open(Fill fill) override {
    fill_ = std::move(fill);
    started_ = started_ || start_subsystem();
    absent_ = !started_;
    if (!started_) return;
    const auto attempt = [this] {
      open_ = open_device();
      absent_ = !open_;
    };
#if defined(_WIN32) && ENTRACTE_SDL_MAJOR == 2
    // WASAPI needs COM on the thread that opens, and SDL 2 must close on that thread too.
    attempt();
#elif defined(__EMSCRIPTEN__)
    attempt();  // A browser has no other thread, and answers at once.
#else
    // Waking a sound server or a wireless headset can take a second.
    opener_ = std::thread(attempt);
#endif
  }

  bool absent() const override { return absent_; }

 private:
#if ENTRACTE_SDL_MAJOR == 3
  static bool start_subsystem() { return SDL_InitSubSystem(SDL_INIT_AUDIO); }

  bool open_device() {
    const SDL_AudioSpec spec{SDL_AUDIO_F32, 2, rate};
    stream_ = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, feed, this);
    if (stream_) SDL_ResumeAudioStreamDevice(stream_);
    return stream_ != nullptr;
  }

  void close_device() { SDL_DestroyAudioStream(stream_); }

  static void SDLCALL feed(void* self, SDL_AudioStream* stream, int bytes, int /*total*/) {
    constexpr int frame_bytes = 2 * sizeof(float);
    std::array<float, 2048> samples{};
    for (int left = (bytes + frame_bytes - 1) / frame_bytes; left > 0;) {
      const int frames = std::min(left, static_cast<int>(samples.size() / 2));
      static_cast<SdlAudioOutput*>(self)->fill_(std::span(samples).first(2 * frames));
      SDL_PutAudioStreamData(stream, samples.data(), frames * frame_bytes);
      left -= frames;
    }
  }

  SDL_AudioStream* stream_ = nullptr;
#else
  static bool start_subsystem() { return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0; }

  bool open_device() {
    // On a machine without a sound card, ALSA answers an attempt to open with a page of errors.
    if (SDL_GetNumAudioDevices(0) == 0) return false;
    SDL_AudioSpec spec{};
    spec.freq = rate;
    spec.format = AUDIO_F32SYS;
    spec.channels = 2;
    spec.samples = 1024;
    spec.callback = feed;
    spec.userdata = this;
    device_ = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
    return device_ != 0;
  }

  void close_device() { SDL_CloseAudioDevice(device_); }

  static void SDLCALL feed(void* self, Uint8* samples, int bytes) {
    static_cast<SdlAudioOutput*>(self)->fill_(
        {reinterpret_cast<float*>(samples), static_cast<std::size_t>(bytes) / sizeof(float)});
  }

  SDL_AudioDeviceID device_ = 0;
#endif

  Fill fill_;
  bool started_ = false;
  bool open_ = false;  ///< Read only once the opener has ended.
  std::thread opener_;
  std::atomic<bool> absent_ = false;
};

}  // namespace

std::unique_ptr<backend::AudioOutput> make_sdl_audio_output() {
  return std::make_unique<SdlAudioOutput>();
}

}  // namespace entracte::detail
