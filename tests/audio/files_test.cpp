#include <bit>
#include <fstream>
#include <iterator>
#include <random>

#include "audio/listener.hpp"
#include "os/os.hpp"
#include "support/paths.hpp"

namespace entracte::testing::files {

using ::testing::FloatNear;
using ::testing::HasSubstr;
using ::testing::Pointwise;

std::string number(std::uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

struct Wav {
  int encoding = 1;
  int channels = 1;
  int rate = 48'000;
  int bits = 16;
  bool extensible = false;
  std::string other_chunks{};
  std::optional<std::uint32_t> claimed_size{};
  std::optional<int> claimed_bits{};

  std::string holding(const std::vector<float>& samples) const {
    std::string data;
    for (const float sample : samples) data += number(encode(sample), bits / 8);
    std::string format = number(extensible ? 0xfffe : encoding, 2) + number(channels, 2) +
                         number(rate, 4) + number(rate * channels * bits / 8, 4) +
                         number(channels * bits / 8, 2) + number(claimed_bits.value_or(bits), 2);
    if (extensible) {
      format += number(22, 2) + number(bits, 2) + number(0, 4) + number(encoding, 2) +
                std::string(14, 'g');
    }
    const std::string body = "WAVEfmt " + number(format.size(), 4) + format + other_chunks +
                             "data" + number(claimed_size.value_or(data.size()), 4) + data;
    return "RIFF" + number(body.size(), 4) + body;
  }

  std::uint64_t encode(float sample) const {
    if (encoding == 3 && bits == 32) return std::bit_cast<std::uint32_t>(sample);
    if (encoding == 3) return std::bit_cast<std::uint64_t>(static_cast<double>(sample));
    return std::llround(std::ldexp(sample, bits - 1)) + (bits == 8 ? 128 : 0);
  }
};

std::string data_path(const char* name) { return os::path_to_utf8(test_file("audio/data") / name); }

std::string contents(const char* name) {
  std::ifstream file(test_file("audio/data") / name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string error_of(const std::string& file) {
  const Sound sound = Sound::decode(file);
  EXPECT_EQ(static_cast<bool>(sound), sound.error().empty());
  return std::string(sound.error());
}

class AudioFiles : public Listener {
 protected:
  std::string write(const std::string& name, const std::string& file) {
    const auto path = folder / os::path_from_utf8(name);
    std::ofstream(path, std::ios::binary) << file;
    return os::path_to_utf8(path);
  }

  ScratchDir folder;
};

TEST_F(AudioFiles, EveryWavEncodingGivesTheSameSamples) {
  const auto samples = sine(440, 0.01);
  for (const Wav& wav :
       {Wav{.bits = 8}, Wav{}, Wav{.bits = 24}, Wav{.bits = 32}, Wav{.encoding = 3, .bits = 32},
        Wav{.encoding = 3, .bits = 64}, Wav{.bits = 24, .extensible = true},
        Wav{.encoding = 3, .bits = 32, .extensible = true},
        Wav{.other_chunks = "LIST" + number(3, 4) + "odd" + '\0'}, Wav{.claimed_size = 0xffffffff},
        Wav{.bits = 32, .claimed_bits = 24}}) {
    const Sound sound = Sound::decode(wav.holding(samples));
    ASSERT_TRUE(sound) << sound.error();
    EXPECT_EQ(sound.length(), 10ms);
    audio.play_sound(sound);
    EXPECT_THAT(listen(10ms).left, Pointwise(FloatNear(wav.bits == 8 ? 4e-3f : 2e-5f), samples));
    EXPECT_THAT(listen(10ms).left, silence());
  }
}

TEST_F(AudioFiles, StereoWavKeepsItsSides) {
  audio.play_sound(Sound::decode(Wav{.channels = 2}.holding({0.5f, -0.25f, 0.5f, -0.25f})));
  const Heard heard = listen(1ms);
  EXPECT_EQ(heard.left[1], 0.5f);
  EXPECT_EQ(heard.right[1], -0.25f);
}

TEST_F(AudioFiles, OggHasItsExactLengthAndTones) {
  EXPECT_EQ(Sound::load(data_path("mono_1000.ogg")).length(), Duration(5513 * 1s) / 22050);
  const Sound sound = Sound::load(data_path("stereo_440_660.ogg"));
  EXPECT_EQ(sound.length(), 4s);
  audio.play_sound(sound);
  const Heard heard = listen(500ms);
  EXPECT_NEAR(amplitude(heard.left, 440), 0.5, 0.02);
  EXPECT_NEAR(amplitude(heard.right, 660), 0.5, 0.02);
  EXPECT_NEAR(amplitude(heard.right, 440), 0, 0.02);
}

TEST_F(AudioFiles, JoinedOggFilesPlayOneAfterTheOther) {
  const std::string first = contents("mono_1000.ogg");
  const std::string tag = "ID3\4" + number(0, 4) + "\1\2" + std::string(130, 't');
  const Sound sound =
      Sound::decode(tag + first + first + tag + contents("skeleton_500.ogg") + "TAG and a title");
  ASSERT_TRUE(sound) << sound.error();
  EXPECT_EQ(sound.length(), Duration(3 * 5513 * 1s) / 22050);
  audio.play_sound(sound);
  for (const double hertz : {1000, 1000, 500}) {
    EXPECT_NEAR(amplitude(listen(250ms).left, hertz), 0.5, 0.03) << hertz;
  }
  EXPECT_EQ(error_of(contents("skeleton_500.ogg")), "");
  EXPECT_THAT(error_of(first + contents("stereo_440_660.ogg")),
              HasSubstr("different sample rates"));
}

TEST_F(AudioFiles, DamageWhereOggFilesJoinIsNoticed) {
  const std::string part = contents("mono_1000.ogg");
  for (std::size_t at = part.size() - 40; at < part.size() + 100; at += 7) {
    std::string joined = part + part;
    joined[at] ^= 1;
    EXPECT_THAT(error_of(joined), HasSubstr("damaged near byte")) << at;
  }
  EXPECT_THAT(error_of(part + part.substr(0, 200)), HasSubstr("cut short"));
}

TEST_F(AudioFiles, SkippingLandsOnTheVerySample) {
  for (const std::string& file : {contents("stereo_440_660.ogg"), contents("skeleton_500.ogg"),
                                  Wav{.channels = 2}.holding(sine(300, 0.2))}) {
    const auto whole = detail::AudioAccess::source(Sound::decode(file));
    const auto stream = detail::AudioAccess::source(Music::decode(file));
    const int channels = whole->format.channels;
    const std::int64_t length = std::ssize(whole->samples) / channels;
    for (std::int64_t frame = 1; frame < length - 100; frame += length / 13) {
      const auto reader = stream->open(*stream);
      ASSERT_EQ(reader->skip(frame), frame);
      std::vector<float> part(100);
      ASSERT_EQ(reader->read(part), part.size());
      const auto there = whole->samples.begin() + static_cast<std::ptrdiff_t>(frame * channels);
      EXPECT_EQ(part, std::vector(there, there + 100)) << frame;
    }
  }
}

TEST_F(AudioFiles, AnOffsetMayLieInAJoinedFileOrPastTheEnd) {
  const std::string file = contents("mono_1000.ogg") + contents("skeleton_500.ogg");
  for (const auto start : {300ms, 500ms + 350ms}) {
    audio.play_music(Music::decode(file), {.fade = 0s, .start = start});
    listen(30ms);
    EXPECT_NEAR(amplitude(listen(60ms).left, 500), 0.5, 0.05) << start.count();
  }
  std::string cut = contents("stereo_440_660.ogg");
  cut.resize(cut.size() - 9);
  audio.play_music(Music::decode(cut), {.fade = 0s, .start = 1h});
  ::testing::internal::CaptureStderr();
  listen(100ms);
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), HasSubstr("cut short"));
}

TEST_F(AudioFiles, StreamedMusicEqualsTheSameFileLoadedWholeAcrossLoops) {
  for (const std::string& file :
       {contents("mono_1000.ogg"), Wav{.rate = 44'100}.holding(sine(300, 0.13, 44'100))}) {
    const std::string path = write("Zoë 游戏.dat", file);
    std::vector<std::vector<float>> takes;
    for (const Music& music : {Music(Sound::load(path)), Music::load(path), Music::decode(file)}) {
      ASSERT_TRUE(music) << music.error();
      audio.play_music(music, {.fade = 0s});
      takes.push_back(listen(600ms).left);
      audio.play_music({}, {.fade = 0s});
      listen(20ms);
    }
    EXPECT_NE(takes[0].back(), 0);
    EXPECT_EQ(takes[1], takes[0]);
    EXPECT_EQ(takes[2], takes[0]);
  }
}

TEST_F(AudioFiles, MusicIsReadAsItPlays) {
  const std::string path = write("long.wav", Wav{}.holding(sine(400, 2)));
  audio.play_music(Music::load(path), {.fade = 0s});
  EXPECT_NEAR(amplitude(listen(500ms).left, 400), 0.25, 0.01);
  std::fstream(os::path_from_utf8(path), std::ios::binary | std::ios::in | std::ios::out)
      << Wav{}.holding(sine(700, 2));
  listen(500ms);
  EXPECT_NEAR(amplitude(listen(500ms).left, 700), 0.25, 0.01);
}

TEST_F(AudioFiles, LoadingOnePathAgainDoesNotRestartTheMusic) {
  const std::string path = write("theme.wav", Wav{}.holding(sine(400, 0.1)));
  audio.play_music(Music::load(path), {.fade = 0s, .loop = false});
  listen(60ms);
  audio.play_music(Music::load(path), {.fade = 0s, .loop = false});
  EXPECT_NEAR(amplitude(listen(40ms).left, 400), 0.25, 0.01);
  EXPECT_THAT(listen(20ms).left, silence());
}

TEST_F(AudioFiles, ErrorsNameTheFileAndTheCause) {
  const std::string missing = os::path_to_utf8(folder / "jump.wav");
  EXPECT_EQ(Sound::load(missing).error(),
            "Cannot load the sound \"" + missing + "\": there is no such file.");
  EXPECT_THAT(Music::load(os::path_to_utf8(folder.path())).error(), HasSubstr("it is a folder"));
  EXPECT_THAT(Music::load(write("empty.ogg", "")).error(), HasSubstr("it is empty"));
  EXPECT_THAT(Music::decode(Wav{}.holding({})).error(), HasSubstr("no samples"));

  const auto samples = sine(440, 0.01);
  EXPECT_THAT(error_of("ID3\4 and so on"), HasSubstr("it is MP3; convert it"));
  EXPECT_THAT(error_of("<html>Not found</html>"), HasSubstr("neither WAV nor Ogg"));
  EXPECT_THAT(error_of(Wav{}.holding({})), HasSubstr("no samples"));
  EXPECT_THAT(error_of(Wav{.encoding = 17}.holding(samples)), HasSubstr("compressed"));
  EXPECT_THAT(error_of(Wav{.channels = 6}.holding(samples)), HasSubstr("6 channels"));
  EXPECT_THAT(error_of(Wav{.channels = 0}.holding(samples)), HasSubstr("0 channels"));
  EXPECT_THAT(error_of(Wav{.rate = 0}.holding(samples)), HasSubstr("sample rate is 0"));
  EXPECT_THAT(error_of(Wav{.bits = 0}.holding(samples)), HasSubstr("0 bits"));
  EXPECT_THAT(error_of(Wav{.claimed_size = 5000}.holding(samples)), HasSubstr("960 of 5000"));
  EXPECT_THAT(error_of(Wav{.rate = 1000, .bits = 8}.holding(std::vector<float>(600'001))),
              HasSubstr("over ten minutes"));

  std::string ogg = contents("stereo_440_660.ogg");
  EXPECT_THAT(error_of(ogg.substr(0, ogg.size() - 9)), HasSubstr("cut short"));
  ogg[ogg.size() - 9] ^= 1;
  EXPECT_THAT(error_of(ogg), HasSubstr("damaged near byte"));

  EXPECT_THAT(Sound::from_samples(samples, {.rate = -1}).error(), HasSubstr("sample rate"));
  EXPECT_THAT(Sound::from_samples(std::vector<float>(3), {.channels = 2}).error(),
              HasSubstr("odd number"));
  EXPECT_THAT(Music::generate(nullptr).error(), HasSubstr("generator is empty"));
}

TEST_F(AudioFiles, PlayingABadSoundIsSilentAndSaysWhyOnce) {
  const Sound bad = Sound::load("no such sound.wav");
  ::testing::internal::CaptureStderr();
  audio.play_sound(bad).stop();
  audio.play_sound(bad);
  audio.play_sound(Sound{});
  EXPECT_EQ(::testing::internal::GetCapturedStderr(),
            "entracte: " + std::string(bad.error()) + "\n");
  EXPECT_THAT(listen(10ms).left, silence());
}

TEST_F(AudioFiles, MusicDamagedNearItsEndPlaysUpToThereAndSaysWhyOnce) {
  std::string ogg = contents("stereo_440_660.ogg");
  ogg.resize(ogg.size() - 9);
  audio.play_music(Music::decode(ogg), {.fade = 0s});
  EXPECT_NEAR(amplitude(listen(500ms).left, 440), 0.5, 0.02);
  ::testing::internal::CaptureStderr();
  listen(3500ms);
  EXPECT_THAT(listen(100ms).left, silence());
  EXPECT_EQ(::testing::internal::GetCapturedStderr(),
            "entracte: Stopped playing music from memory: it is cut short.\n");
}

TEST_F(AudioFiles, EveryCutIsRefusedAndNoChangedByteCrashes) {
  std::mt19937 random(5);
  for (const std::string& whole : {contents("mono_1000.ogg"), Wav{}.holding(sine(440, 0.001))}) {
    for (int round = 0; round < 300; ++round) {
      EXPECT_NE(error_of(whole.substr(0, random() % whole.size())), "");
      std::string changed = whole;
      char& byte = changed[random() % whole.size()];
      byte = static_cast<char>(byte ^ (1 + random() % 255));
      const std::string error = error_of(changed);
      if (whole.starts_with("OggS")) {
        EXPECT_NE(error, "");
      }
    }
  }
}

}  // namespace entracte::testing::files
