#include "audio/engine.hpp"
#include "sdl/audio_output.hpp"
#include "sdl/wiring.hpp"

namespace entracte::detail {
namespace {

class AudioStage final : public Stage {
 public:
  explicit AudioStage(AudioEngine& engine) : engine_(engine) {}

  void end_frame() override { engine_.end_frame(); }
  void shutdown() override { engine_.connect(nullptr); }

 private:
  AudioEngine& engine_;
};

}  // namespace

void wire_audio(const Wiring& wiring) {
  AudioEngine& engine = *AudioAccess::engine(wiring.app.add_service<Audio>());
  if (!wiring.launch.headless) engine.connect(make_sdl_audio_output());
  wiring.app.add_stage<AudioStage>(engine);
}

}  // namespace entracte::detail
