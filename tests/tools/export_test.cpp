#include <filesystem>

#include "tools/command_run.hpp"

namespace entracte::testing::frame_export {

using ::testing::HasSubstr;

/// A clapperboard: a key makes it white, and clicks.
struct Clapper : State {
  void on_event(Event& event) override {
    if (!event.is<KeyDown>()) return;
    clapped = true;
    play_sound(*this, Sound::from_samples(std::vector(100, 0.5f)));
  }
  void on_draw(const Frame& /*frame*/) override {
    if (clapped) use<Canvas>().clear(colors::white);
  }
  bool clapped = false;
};

struct Export : CommandRun {
  void SetUp() override {
    const std::string script = write("s", "wait 10\nresize 50 50\nwait 21\npress space\nwait 27");
    ASSERT_EQ(run(game, {"--script", script, "--record", path("r")}).status, 0);
  }

  Outcome export_to(const std::string& name, std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--replay", path("r"), "--replay-to", path(name)});
    return run(game, flags);
  }

  Image frame(const std::string& name, int number) const {
    return Image::load(path(name + '/' + std::to_string(1'000'000 + number).substr(1) + ".png"));
  }

  const Program game = program<Clapper>({.width = 32, .height = 18, .background = colors::black});
};

TEST_F(Export, TheSoundStartsWithTheFrameThatShowsItsCauseAndLastsAsLongAsTheFrames) {
  for (const int fps : {25, 60, 144}) {
    const std::string name = std::to_string(fps);
    const Outcome outcome = export_to(name, {"--fps", name});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("ffmpeg -framerate " + name + " -i %06d.png -i sound.wav"));

    int frames = 0;
    int dark = 0;
    for (; const Image image = frame(name, frames + 1); ++frames) {
      dark += image.pixel(16, 9) == colors::black ? 1 : 0;
    }
    EXPECT_NEAR(frames, fps, 3) << "the recording lasts a second";
    EXPECT_NEAR(dark, fps * 31.0 / 60, 2);

    const std::string wav = read(path(name + "/sound.wav"));
    const double per_frame = 48'000.0 / fps;
    EXPECT_NEAR(static_cast<double>(wav.size() - 44) / 4, frames * per_frame, 0.5);
    const std::size_t click = (wav.find_first_not_of('\0', 44) - 44) / 4;
    EXPECT_NEAR(static_cast<double>(click), dark * per_frame, 0.5);
    EXPECT_NEAR(std::chrono::duration<double>(Sound::decode(wav).length()).count(),
                static_cast<double>(frames) / fps, 1e-4);
  }
}

TEST_F(Export, EveryFrameHasOneSizeThoughTheWindowChanged) {
  ASSERT_EQ(export_to("usual").status, 0);
  const Outcome odd = export_to("in/odd", {"--replay-size", "63x36"});
  EXPECT_THAT(odd.err, HasSubstr("pad=64:36"));
  for (const int number : {1, 60}) {
    EXPECT_EQ(frame("usual", number).size(), (Vec2{32, 18}));
    EXPECT_EQ(frame("in/odd", number).size(), (Vec2{63, 36}));
  }
  EXPECT_FALSE(frame("usual", 61));
}

TEST_F(Export, ABadFlagOrFolderGivesStatusTwoAndWritesNothing) {
  const std::pair<Outcome, std::string> cases[] = {
      {export_to(""), "a new or empty folder"},
      {export_to("r"), "cannot make the folder"},
      {export_to("out", {"--replay-size", "1920"}), "such as 1920x1080"},
      {export_to("out", {"--replay-size", "0x9"}), "from 1 to 16384"},
      {export_to("out", {"--fps", "2"}), "--fps of at least"},
      {run(game, {"--replay-to", path("out")}), "requires --replay"},
      {run(game, {"--replay", path("s"), "--replay-to", path("out")}), path("s")}};
  for (const auto& [outcome, cause] : cases) {
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_FALSE(std::filesystem::exists(path("out")));
  EXPECT_FALSE(std::filesystem::exists(path("sound.wav")));
}

TEST_F(Export, AGameThatThrowsLeavesWholeFilesUpToThere) {
  ASSERT_EQ(play(into_play + "wait 20", {"--record", path("coins")}).status, 0);
  rules.on_play_update = [](State&, const Tick&) { throw std::runtime_error("bug"); };
  const std::vector<std::string> flags{"--replay",  path("coins"),   "--replay-to",
                                       path("out"), "--replay-size", "16x9"};
  EXPECT_EQ(run(flags).status, -1);
  EXPECT_TRUE(frame("out", 30));
  EXPECT_GE(Sound::load(path("out/sound.wav")).length(), std::chrono::milliseconds(500));
}

}  // namespace entracte::testing::frame_export
