#if ENTRACTE_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif

#include <fstream>
#include <future>
#include <iterator>

#include "audio/listener.hpp"
#include "sdl/audio_output.hpp"
#include "support/paths.hpp"

namespace entracte::testing::device {

class SdlAudioDevice : public ::testing::Test {
 protected:
  static void use_driver(const char* name) {
    SDL_SetHintWithPriority(ENTRACTE_SDL_MAJOR == 3 ? "SDL_AUDIO_DRIVER" : "SDL_AUDIODRIVER", name,
                            SDL_HINT_OVERRIDE);
  }
  void TearDown() override { SDL_Quit(); }
};

TEST_F(SdlAudioDevice, GetsTheMixInTheRightFormat) {
  const ScratchDir folder;
  const std::string path = (folder / "out.raw").string();
  use_driver("disk");
#if ENTRACTE_SDL_MAJOR == 3
  SDL_SetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, path.c_str());
#else
  SDL_setenv("SDL_DISKAUDIOFILE", path.c_str(), 1);
#endif

  std::promise<void> played;
  auto output = detail::make_sdl_audio_output();
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
  output->open([&played, calls = 0](std::span<float> out) mutable {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = i % 2 == 0 ? 0.5f : -0.25f;
    if (++calls == 5) played.set_value();
  });
  ASSERT_EQ(played.get_future().wait_for(60s), std::future_status::ready);
  EXPECT_FALSE(output->absent());
  output.reset();
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);

  std::ifstream file(path, std::ios::binary);
  const std::string written(std::istreambuf_iterator<char>(file), {});
  const float frames[] = {0.5f, -0.25f, 0.5f, -0.25f};
  const std::size_t at = written.find(reinterpret_cast<const char*>(frames), 0, sizeof frames);
  ASSERT_NE(at, std::string::npos);
  EXPECT_EQ(at % (2 * sizeof(float)), 0U);
}

TEST_F(SdlAudioDevice, HavingNoneIsNotAnError) {
  use_driver("none-such");
  ::testing::internal::CaptureStderr();
  Audio audio;
  auto output = detail::make_sdl_audio_output();
  const backend::AudioOutput& card = *output;
  detail::AudioEngine& engine = *detail::AudioAccess::engine(audio);
  engine.connect(std::move(output));
  audio.play_sound(tone(400));
  engine.end_frame({});
  EXPECT_TRUE(card.absent());
  audio.set_volume(Bus::music, 0.5f);
  EXPECT_EQ(audio.volume(Bus::music), 0.5f);
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

}  // namespace entracte::testing::device
