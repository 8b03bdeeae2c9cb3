#include <entracte/speaker.hpp>

#include <cubeb/cubeb.h>

#ifdef _WIN32
#include <objbase.h>
#endif

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <future>
#include <thread>
#include <utility>

namespace entracte::backend {
namespace {

// Left to itself, cubeb goes from PulseAudio to JACK, which prints five lines of errors for each
// attempt where it has no server. PipeWire answers on PulseAudio's socket.
const char* preferred_sound_system() {
#ifdef __linux__
  if (std::getenv("PULSE_SERVER")) return "pulse";
  const char* const folder = std::getenv("XDG_RUNTIME_DIR");
  std::error_code ignored;
  if (folder && std::filesystem::exists(std::string(folder) + "/pulse/native", ignored)) {
    return "pulse";
  }
  return "alsa";
#else
  return nullptr;
#endif
}

class Speaker final : public AudioOutput {
 public:
  explicit Speaker(std::string name) : name_(std::move(name)) {}
  ~Speaker() override { close(); }

  // The device lives on a thread of its own. Waking it can take a second, and on Windows it needs
  // a kind of COM apartment that the game's thread may not have.
  void open(Fill fill) override {
    fill_ = std::move(fill);
    absent_ = false;
    closing_ = {};
    thread_ = std::thread([this, closed = closing_.get_future()] {
#ifdef _WIN32
      const bool has_com = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
#endif
      if (!play_until(closed)) absent_ = true;
#ifdef _WIN32
      if (has_com) CoUninitialize();
#endif
    });
  }

  void close() override {
    if (!thread_.joinable()) return;
    closing_.set_value();
    thread_.join();
  }

  bool absent() const override { return absent_; }

 private:
  // False if there is no device.
  bool play_until(const std::future<void>& closed) {
    cubeb* context = nullptr;
    if (cubeb_init(&context, name_.c_str(), preferred_sound_system()) != CUBEB_OK) return false;
    const std::unique_ptr<cubeb, void (*)(cubeb*)> owned_context(context, cubeb_destroy);

    cubeb_stream_params format{};
    format.format = CUBEB_SAMPLE_FLOAT32NE;
    format.rate = rate;
    format.channels = 2;
    format.layout = CUBEB_LAYOUT_STEREO;
    std::uint32_t least_frames = 0;
    cubeb_get_min_latency(context, &format, &least_frames);
    const std::uint32_t frames = std::clamp<std::uint32_t>(least_frames, 1024, rate / 4);

    cubeb_stream* stream = nullptr;
    if (cubeb_stream_init(context, &stream, name_.c_str(), nullptr, nullptr, nullptr, &format,
                          frames, feed, note_state, this) != CUBEB_OK) {
      return false;
    }
    const bool started = cubeb_stream_start(stream) == CUBEB_OK;
    if (started) {
      closed.wait();
      cubeb_stream_stop(stream);
    }
    cubeb_stream_destroy(stream);
    return started;
  }

  static long feed(cubeb_stream* /*stream*/, void* self, const void* /*input*/, void* output,
                   long frames) {
    static_cast<Speaker*>(self)->fill_(
        {static_cast<float*>(output), 2 * static_cast<std::size_t>(frames)});
    return frames;
  }

  static void note_state(cubeb_stream* /*stream*/, void* self, cubeb_state state) {
    if (state == CUBEB_STATE_ERROR) static_cast<Speaker*>(self)->absent_ = true;
  }

  std::string name_;
  Fill fill_;
  std::promise<void> closing_;
  std::thread thread_;
  std::atomic<bool> absent_ = false;
};

}  // namespace

std::unique_ptr<AudioOutput> make_speaker(std::string name) {
  return std::make_unique<Speaker>(std::move(name));
}

}  // namespace entracte::backend
