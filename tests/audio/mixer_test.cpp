#include <algorithm>
#include <limits>

#include "audio/listener.hpp"

namespace entracte::testing::mixer {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::Ge;
using ::testing::Le;

using Mixing = Listener;

Sound steady(float level) { return Sound::from_samples(std::vector<float>(100, level)); }

float largest_step(const std::vector<float>& samples, float before) {
  float largest = 0;
  for (const float sample : samples) {
    largest = std::max(largest, std::abs(sample - before));
    before = sample;
  }
  return largest;
}

TEST_F(Mixing, ASoundComesOutSampleForSampleAndEnds) {
  audio.play_sound(tone(440, 0.1));
  const Heard heard = listen(100ms);
  EXPECT_EQ(heard.left, sine(440, 0.1));
  EXPECT_EQ(heard.right, heard.left);
  EXPECT_THAT(listen(10ms).left, silence());
}

TEST_F(Mixing, EveryRateKeepsItsPitch) {
  for (const int rate : {8'000, 22'050, 44'100, 96'000}) {
    audio.play_sound(Sound::from_samples(sine(1000, 0.1, rate), {.rate = rate}));
    EXPECT_NEAR(amplitude(listen(100ms).left, 1000), 0.25, 0.005) << rate;
    listen(10ms);
  }
}

TEST_F(Mixing, AToneTooHighForTheOutputIsNotFoldedDownIntoHearing) {
  audio.play_sound(Sound::from_samples(sine(40'000, 0.2, 96'000), {.rate = 96'000}));
  audio.play_sound(tone(14'000), {.pitch = 3});
  listen(10ms);
  const Heard heard = listen(100ms);
  EXPECT_LT(amplitude(heard.left, 8000), 1e-4);
  EXPECT_LT(amplitude(heard.left, 6000), 1e-4);
}

TEST_F(Mixing, AResampledSoundStartsOnTimeAndEnds) {
  audio.play_sound(Sound::from_samples(sine(400, 0.1, 22'050), {.rate = 22'050}));
  EXPECT_THAT(listen(100ms).right,
              ::testing::Pointwise(::testing::FloatNear(0.01f), sine(400, 0.1)));
  listen(10ms);
  EXPECT_THAT(listen(10ms).left, silence());
}

TEST_F(Mixing, AChangeOfPitchDoesNotClick) {
  Voice voice = audio.play_sound(tone(100), {.loop = true});
  float last = listen(12ms).left.back();
  for (int i = 0; i < 200; ++i) {
    const float pitch = 1.2f + 0.8f * std::sin(static_cast<float>(i) / 3);
    voice.set_pitch(pitch);
    const Heard heard = listen(7ms);
    ASSERT_LT(largest_step(heard.left, last), 0.008f) << i;  // The tone's own reach 0.0066.
    last = heard.left.back();
  }
}

TEST_F(Mixing, VolumePanAndPitchApplyAtTheStartAndLater) {
  Voice voice = audio.play_sound(tone(400), {.volume = 0.5f, .pan = -1, .pitch = 2, .loop = true});
  Heard heard = listen(100ms);
  EXPECT_NEAR(amplitude(heard.left, 800), 0.125, 0.001);
  EXPECT_THAT(heard.right, silence());

  voice.set_volume(2);
  voice.set_pan(1);
  voice.set_pitch(0.5f);
  listen(10ms);
  heard = listen(100ms);
  EXPECT_THAT(heard.left, silence());
  EXPECT_NEAR(amplitude(heard.right, 200), 0.5, 0.001);
}

TEST_F(Mixing, ALoopHasNoSeam) {
  audio.play_sound(steady(0.5f), {.pitch = 1.3f, .loop = true});
  listen(2ms);
  EXPECT_THAT(listen(50ms).left, Each(::testing::FloatNear(0.5f, 1e-4f)));
}

TEST_F(Mixing, EachBusScalesItsOwnAndMasterScalesAll) {
  audio.play_sound(tone(400), {.loop = true});
  audio.play_music(Music(tone(700)), {.fade = 0s});
  const auto expect_levels = [&](double effect, double music) {
    listen(10ms);
    const Heard heard = listen(100ms);
    EXPECT_NEAR(amplitude(heard.left, 400), 0.25 * effect, 1e-4);
    EXPECT_NEAR(amplitude(heard.left, 700), 0.25 * music, 1e-4);
  };
  audio.set_volume(Bus::effects, 0.5f);
  expect_levels(0.25, 1);
  audio.set_volume(Bus::music, 0);
  expect_levels(0.25, 0);
  audio.set_volume(Bus::music, 1);
  audio.set_volume(Bus::master, 0.5f);
  expect_levels(0.0625, 0.25);
  EXPECT_EQ(audio.volume(Bus::master), 0.5f);
}

TEST_F(Mixing, StoppingAndMutingDoNotClick) {
  Voice voice = audio.play_sound(steady(0.8f), {.loop = true});
  listen(10ms);
  audio.set_volume(Bus::master, 0);
  EXPECT_LT(largest_step(listen(20ms).left, 0.8f), 0.01f);
  audio.set_volume(Bus::master, 1);
  EXPECT_LT(largest_step(listen(20ms).left, 0), 0.01f);
  voice.stop();
  EXPECT_LT(largest_step(listen(20ms).left, 0.8f), 0.01f);
  EXPECT_THAT(listen(10ms).left, silence());
}

TEST_F(Mixing, AStopCanFade) {
  Voice voice = audio.play_sound(steady(0.8f), {.loop = true});
  listen(10ms);
  voice.stop(0.2s);
  EXPECT_THAT(listen(100ms).left.back(), AllOf(Ge(0.3f), Le(0.6f)));
  listen(110ms);
  EXPECT_THAT(listen(10ms).left, silence());
}

TEST_F(Mixing, ALoudMixIsTurnedDownRatherThanClippedAndThenRecovers) {
  const Sound sound = tone(400, 0.2);
  for (int i = 0; i < 12; ++i) audio.play_sound(sound);
  listen(100ms);
  const Heard loud = listen(100ms);
  EXPECT_THAT(loud.left, Each(AllOf(Ge(-1.0f), Le(1.0f))));
  EXPECT_LT(amplitude(loud.left, 1200), 0.02) << "clipping would add this overtone";
  listen(300ms);
  audio.play_sound(sound);
  EXPECT_EQ(listen(200ms).left, sine(400, 0.2));
}

TEST_F(Mixing, PastTheLimitTheOldestSoundGivesWayButNotALoop) {
  audio.play_sound(tone(400), {.loop = true});
  audio.play_sound(tone(700));
  listen(10ms);
  const Sound quiet = tone(1000);
  for (int i = 0; i < 10'000; ++i) audio.play_sound(quiet, {.volume = 0.01f});
  listen(10ms);
  const Heard heard = listen(50ms);
  EXPECT_NEAR(amplitude(heard.left, 400), 0.25, 0.001);
  EXPECT_NEAR(amplitude(heard.left, 700), 0, 0.001);
  EXPECT_NEAR(amplitude(heard.left, 1000), 63 * 0.0025, 0.001);
}

TEST_F(Mixing, WildNumbersCannotPoisonTheMix) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  const float infinity = std::numeric_limits<float>::infinity();
  audio.play_sound(Sound::from_samples(std::vector{nan, infinity, -infinity}), {.loop = true});
  audio.play_sound(tone(700), {.volume = nan, .pan = nan, .pitch = nan});
  audio.play_sound(tone(700), {.volume = -1, .pitch = infinity});
  audio.play_sound(tone(400));
  EXPECT_EQ(listen(100ms).left, sine(400, 0.1));
}

TEST_F(Mixing, AGeneratorStartsAfreshOnEachLoop) {
  audio.play_music(Music::generate([done = 0](std::span<float> out) mutable {
                     std::size_t count = 0;
                     while (count < out.size() && done < 480) {
                       out[count++] = static_cast<float>(done++) / 1000;
                     }
                     return count;
                   }),
                   {.fade = 0s});
  const Heard heard = listen(30ms);
  EXPECT_FLOAT_EQ(heard.left[479], 0.479f);
  EXPECT_FLOAT_EQ(heard.left[480], 0);
  EXPECT_FLOAT_EQ(heard.left[960 + 100], 0.1f);
}

TEST_F(Mixing, AGeneratorThatThrowsOrGivesNothingFallsSilent) {
  ::testing::internal::CaptureStderr();
  audio.play_music(Music::generate(
      [](std::span<float>) -> std::size_t { throw std::runtime_error("out of notes"); }));
  EXPECT_THAT(listen(20ms).left, silence());
  audio.play_music(Music::generate([](std::span<float>) { return std::size_t{0}; }));
  EXPECT_THAT(listen(20ms).left, silence());
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), ::testing::HasSubstr("out of notes"));
}

TEST_F(Mixing, TheDeviceOpensOnlyAfterAFrameThatPlayedSomething) {
  audio.set_volume(Bus::music, 0.5f);
  engine().end_frame(now);
  EXPECT_FALSE(fill);
  audio.play_sound(tone(400));
  EXPECT_FALSE(fill);
  engine().end_frame(now);
  EXPECT_TRUE(fill);
}

TEST_F(Mixing, WithoutADeviceNothingPilesUp) {
  card_missing = true;
  const Sound sound = tone(400);
  for (int i = 0; i < 100; ++i) audio.play_sound(sound).set_pan(1);
  audio.play_sound(sound, {.loop = true}).stop(1s);
  listen(10ms);
  listen(10ms);
  EXPECT_EQ(detail::AudioAccess::source(sound).use_count(), 1);
}

TEST_F(Mixing, ADeviceThatAppearsLaterGetsTheMusicAndLoopsButNoOldSounds) {
  card_missing = true;
  audio.play_music(Music(tone(300)));
  listen(3s);
  audio.play_music(Music(tone(700)));
  audio.set_volume(Bus::music, 0.5f);
  audio.play_sound(tone(400), {.loop = true});
  audio.play_sound(tone(500));
  listen(3s);
  card_missing = false;
  listen(10ms);
  const Heard heard = listen(100ms);
  EXPECT_NEAR(amplitude(heard.left, 700), 0.25 * 0.25, 1e-3);
  EXPECT_NEAR(amplitude(heard.left, 400), 0.25, 1e-3);
  EXPECT_NEAR(amplitude(heard.left, 300) + amplitude(heard.left, 500), 0, 1e-3);
}

TEST_F(Mixing, ADeviceThatStopsIsOpenedAgainAndOneThatPlaysIsLeftAlone) {
  audio.play_music(Music(tone(700)), {.fade = 0s});
  for (int second = 0; second < 5; ++second) listen(1s);
  EXPECT_EQ(opens, 1);
  fill = nullptr;
  card_missing = true;
  for (int second = 0; second < 10; ++second) listen(1s);
  EXPECT_THAT(opens, AllOf(Ge(3), Le(6)));
  card_missing = false;
  listen(2s);
  listen(10ms);
  EXPECT_NEAR(amplitude(listen(100ms).left, 700), 0.25, 1e-3);
}

TEST_F(Mixing, AStalledDeviceKeepsOnlyABoundedBacklog) {
  const Sound sound = tone(400);
  for (int i = 0; i < 20'000; ++i) audio.play_sound(sound);
  EXPECT_LT(detail::AudioAccess::source(sound).use_count(), 4200);
}

TEST_F(Mixing, AVoiceThatHasEndedTouchesNoOther) {
  Voice old = audio.play_sound(tone(700, 0.01));
  Voice of_another_game = Audio().play_sound(tone(700));
  listen(20ms);
  audio.play_sound(tone(400));
  for (Voice voice : {old, of_another_game, Voice()}) voice.stop();
  EXPECT_EQ(listen(100ms).left, sine(400, 0.1));
}

}  // namespace entracte::testing::mixer
