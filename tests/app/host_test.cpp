// A game in a window and a loop of its own, on the least that a back end can give.

#include <gmock/gmock.h>

#include <fstream>

#include <entracte/kit.hpp>

#include "support/paths.hpp"

namespace entracte::testing::host {
namespace {

using namespace std::chrono_literals;
using namespace backend;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);

struct SmallPlatform : Platform {
  void poll(EventSink& sink) override {
    for (const InputEvent& event : std::exchange(events, {})) sink.send(event);
  }
  WindowSize size() const override { return window; }
  WindowFeatures features() const override { return can; }
  void set_windowed(WindowSize wanted) override { window = wanted; }
  WindowMode mode() const override { return shown_as; }
  bool set_borderless() override {
    shown_as = WindowMode::borderless;
    return true;
  }
  bool present() override { return ++presents > 0; }

  WindowSize window{200, 100};
  WindowFeatures can;
  WindowMode shown_as = WindowMode::windowed;
  std::vector<InputEvent> events;
  int presents = 0;
};

/// The four methods that a renderer must have. It notes the calls, and the test can see its pixels.
struct SmallRenderer : Renderer {
  std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) override {
    return inner->create_texture(size, options);
  }
  void set_target(const Target& target) override { inner->set_target(target); }
  void clear(Color color) override {
    calls.emplace_back("clear");
    inner->clear(color);
  }
  void draw(const Material& material, std::span<const RenderVertex> vertices,
            std::span<const int> indices) override {
    calls.emplace_back("draw");
    inner->draw(material, vertices, indices);
  }
  void begin() override { calls.emplace_back("begin"); }
  void end() override { calls.emplace_back("end"); }

  Color pixel(int x, int y) const {
    Color color;
    inner->read({x, y, 1, 1}, {&color, 1});
    return color;
  }

  std::unique_ptr<Renderer> inner = make_software_renderer();
  std::vector<std::string> calls;
};

struct Drawing : State {
  explicit Drawing(std::function<void(Canvas&)> draw, Layer layer = layer::screen)
      : State(layer), draw_(std::move(draw)) {}
  void on_draw(const Frame& /*frame*/) override { draw_(use<Canvas>()); }
  std::function<void(Canvas&)> draw_;
};

std::function<void(Canvas&)> filling(Color color) {
  return [color](Canvas& canvas) { canvas.clear(color); };
}

struct OwnLoop : ::testing::Test {
  Host& start(const Program& game, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"game", "--data-dir", (folder / "data").string()});
    std::vector<const char*> argv;
    argv.reserve(flags.size());
    for (const std::string& flag : flags) argv.push_back(flag.c_str());
    return host.emplace(game, Parts{platform, renderer, tap}, static_cast<int>(argv.size()),
                        argv.data());
  }

  std::string script(std::string_view text) const {
    std::ofstream(folder / "test.script") << text;
    return (folder / "test.script").string();
  }

  ScratchDir folder;
  ProgramOptions options{.width = 100, .height = 50};
  std::shared_ptr<SmallPlatform> platform = std::make_shared<SmallPlatform>();
  std::shared_ptr<SmallRenderer> renderer = std::make_shared<SmallRenderer>();
  std::shared_ptr<AudioTap> tap = std::make_shared<AudioTap>();
  std::optional<Host> host;
};

TEST_F(OwnLoop, TheGameKeepsItsWindowsSizeAndPresentsItself) {
  platform->window = {200, 140};
  start(program<Drawing>(options, filling(red))).frame();
  EXPECT_EQ(platform->window, (WindowSize{200, 140}));
  EXPECT_EQ(platform->presents, 0);
  EXPECT_EQ(renderer->pixel(0, 19), colors::black);
  EXPECT_EQ(renderer->pixel(0, 20), red);
  EXPECT_EQ(renderer->pixel(199, 120), colors::black);
}

TEST_F(OwnLoop, ATransparentBackgroundKeepsWhatTheGameDrewBeforeTheFrame) {
  platform->window = {200, 140};
  options.background = colors::transparent;
  start(program<Drawing>(options, [](Canvas& c) { c.fill_rect({0, 0, 5, 5}, red); })).frame();
  renderer->inner->clear(green);
  host->frame();
  EXPECT_EQ(renderer->pixel(0, 0), green);
  EXPECT_EQ(renderer->pixel(0, 20), red);
  EXPECT_EQ(renderer->pixel(100, 70), green);
}

TEST_F(OwnLoop, CanvasCallsKeepTheirPlaceAmongTheGamesOwnUnlessBatched) {
  const auto draw = [this](Canvas& canvas) {
    canvas.clear(red);
    renderer->calls.emplace_back("game");
    {
      const auto batch = canvas.batch();
      for (const float x : {0.0f, 10.0f, 20.0f}) canvas.fill_rect({x, 0, 5, 5}, blue);
    }
    renderer->calls.emplace_back("game");
  };
  start(program<Drawing>(options, draw)).frame();
  EXPECT_THAT(renderer->calls,
              ElementsAre("begin", "clear", "draw", "game", "draw", "game", "end"));
}

TEST_F(OwnLoop, TheRendererIsEndedAfterAnExceptionToo) {
  start(program<Drawing>(options, [](Canvas&) { throw std::runtime_error("no"); }));
  EXPECT_THROW(host->frame(), std::runtime_error);
  EXPECT_THAT(renderer->calls, ElementsAre("begin", "clear", "end"));
}

TEST_F(OwnLoop, WithoutLayersATransitionFadesThroughAColour) {
  Stack& stack = *start(program<Drawing>(options, filling(red))).stack();
  const auto color_after = [&](Duration time) {
    stack.update(time);
    host->draw();
    return renderer->pixel(50, 50);
  };
  stack.change<Drawing>(filling(blue)).with(cube(1s, ease::linear).lingering());
  EXPECT_EQ(color_after(250ms), rgb(0x7f0000));
  EXPECT_EQ(color_after(500ms), rgb(0x00007f));
  EXPECT_EQ(color_after(250ms), blue);

  stack.change<Drawing>(filling(red)).with(fade(1s, green, ease::linear));
  EXPECT_EQ(color_after(500ms), rgb(0x7f8000));
  EXPECT_EQ(color_after(500ms), red);

  stack.push<Drawing>(filling(blue), layer::modal).with(zoom(1s, ease::linear));
  EXPECT_EQ(color_after(500ms), rgb(0x7f0080)) << "a modal fades in over its background";
}

TEST_F(OwnLoop, OptionsOffersWhatThePlatformCanDo) {
  const auto status_of = [&](std::string_view lines) {
    return start(program<screens::Options>({}), {"--script", script(lines)}).run();
  };
  platform->can = {.vsync = true};
  EXPECT_EQ(status_of("expect text Vsync\nexpect text \"Frame cap\"\n"
                      "expect no text \"Window mode\"\nexpect no text Size\n"),
            0);
  platform->can = {.frame_cap = false};
  EXPECT_EQ(status_of("expect no text Video\nexpect text Master\n"), 0);
}

TEST_F(OwnLoop, TheTitleHasNoQuitWhereThePlayerClosesATab) {
  struct Play : State {};
  options.setup = [](Stack& stack) { screens::add_shell<Play>(stack, {.name = "Mine"}); };
  const auto status_of = [&](std::string_view lines) {
    return start(program<screens::Title>(options), {"--script", script(lines)}).run();
  };
  EXPECT_EQ(status_of("expect text Quit\n"), 0);
  platform->can = {.quit = false};
  EXPECT_EQ(status_of("expect text Options\nexpect no text Quit\n"), 0);
}

TEST_F(OwnLoop, WhereThePlayerCanLeaveFullscreenItIsOneSwitchThatFollowsThem) {
  platform->can = {.modes = true, .frame_cap = false, .keeps_mode = false};
  options.video.mode = WindowMode::fullscreen;
  const std::string lines = "wait 1\nexpect no text Apply\nchoose Fullscreen\nwait 100\n";
  start(program<screens::Options>(options), {"--script", script(lines)});
  EXPECT_EQ(platform->shown_as, WindowMode::windowed);
  const auto wait = [&](std::uint64_t ticks) {
    const std::uint64_t end = host->use<Time>().ticks() + ticks;
    while (host->use<Time>().ticks() < end && host->frame()) continue;
  };
  wait(10);
  EXPECT_EQ(platform->shown_as, WindowMode::borderless);
  EXPECT_EQ(host->stack()->size(), 1U) << "nothing asks whether to keep it";
  platform->shown_as = WindowMode::windowed;
  wait(1);
  EXPECT_EQ(host->use<Window>().video().mode, WindowMode::windowed);
}

TEST_F(OwnLoop, FilesAreWrittenAsSoonAsTheSystemEndsTheGame) {
  start(program<Drawing>(options, filling(red)));
  host->use<Settings>().set(Setting<int>{"game.lives", 3}, 5);
  host->events().send(Terminating{});
  EXPECT_TRUE(std::filesystem::exists(folder / "data" / "settings.toml"));
}

TEST_F(OwnLoop, AScreenshotWithoutReadNamesTheFix) {
  ::testing::internal::CaptureStderr();
  const std::string file = (folder / "shot.png").string();
  start(program<Drawing>(options, filling(red)),
        {"--headless", "--ticks", "1", "--screenshot", file});
  EXPECT_EQ(host->run(), 2);
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), HasSubstr("Implement Renderer::read"));
}

struct Stepping : State {
  void on_event(Event& event) override {
    if (event.is<KeyDown>()) quit(7);
  }
};

TEST_F(OwnLoop, ARecordingMadeInTheGamesWindowReplaysWithoutOne) {
  const std::string file = (folder / "run.rec").string();
  const Program game = program<Stepping>(options);
  start(game, {"--record", file}).frame();
  platform->events = {KeyDown{Key::a}};
  EXPECT_FALSE(host->frame());
  const char* const argv[] = {"game", "--headless", "--replay", file.c_str()};
  EXPECT_EQ(Host(game, 4, argv).run(), 7);
}

TEST_F(OwnLoop, TheExplorerPlaysInTheGamesWindow) {
  int draws = 0;
  ::testing::internal::CaptureStdout();
  ::testing::internal::CaptureStderr();
  start(program<Drawing>(options, [&](Canvas&) { ++draws; }), {"--explore", "200"});
  ::testing::internal::GetCapturedStdout();
  ::testing::internal::GetCapturedStderr();
  EXPECT_FALSE(host->running());
  EXPECT_EQ(host->exit_code(), 0);
  EXPECT_GE(draws, 150);
}

TEST_F(OwnLoop, TheGamesOwnDeviceGetsTheMixWhileTheGameRuns) {
  const auto listen = [&] {
    std::vector<float> samples(960, 1);
    tap->mix(samples);
    return samples;
  };
  EXPECT_THAT(listen(), Each(0.0f));
  start(program<State>(options));
  host->use<Audio>().play_sound(Sound::from_samples(std::vector(48'000, 0.5f)));
  host->frame();
  EXPECT_THAT(listen(), Not(Each(0.0f)));
  host.reset();
  EXPECT_THAT(listen(), Each(0.0f));
}

TEST_F(OwnLoop, EventsThatTheGamePollsReachTheStates) {
  start(program<Stepping>(options)).events().send(KeyDown{Key::a});
  EXPECT_FALSE(host->update());
  EXPECT_EQ(host->exit_code(), 7);
}

TEST(WithoutARenderer, SettingsAreKept) {
  const Setting<int> lives{"lives", 3};
  const ScratchDir folder;
  const std::string data = folder.path().string();
  const char* const argv[] = {"game", "--data-dir", data.c_str()};
  {
    Host host(program<State>({.id = "org.example.mine"}), 3, argv);
    host.use<Settings>().set(lives, 5);
    host.frame();
    EXPECT_EQ(host.stack()->try_use<Canvas>(), nullptr);
  }
  EXPECT_EQ(Host(program<State>({.id = "org.example.mine"}), 3, argv).use<Settings>().get(lives),
            5);
}

TEST(WithoutARendererDeathTest, DrawingAndMenusNameTheFix) {
  const auto start = [](const Program& game) {
    const char* const argv[] = {"game", "--headless"};
    Host(game, Parts{}, 2, argv).frame();
  };
  EXPECT_DEATH(start(program<Drawing>({}, filling(red))), "Drawing .* a Host that has a renderer");
  EXPECT_DEATH(start(program<screens::Pause>({})), "a Host that has a renderer");
  EXPECT_DEATH(Stack().use<Settings>(), "sdl::run or a Host");
}

struct NativeEvent {};

struct RawReader : State {
  void on_event(Event& event) override { seen = seen || event.is<NativeEvent>(); }
  bool seen = false;
};

struct AlsoPolls : RawReader {
  void on_update(const Tick& /*tick*/) override { seen = input(*this).held(menu_action::confirm); }
};

struct AlsoReadsKeys : RawReader {
  void on_event(Event& event) override { seen = event.is<NativeEvent>() || event.is<KeyDown>(); }
};

TEST(RawEvents, APressThatAStateCannotSeeIsReportedOnce) {
  const auto messages = [](const Program& game) {
    const std::string name(detail::type_id<NativeEvent>->name);
    Driver driver(with_backend(game, {.raw_event = name}));
    ::testing::internal::CaptureStderr();
    driver.script("press a\npress b");
    return ::testing::internal::GetCapturedStderr();
  };
  const std::string said = messages(program<RawReader>({}));
  EXPECT_THAT(said, ::testing::MatchesRegex("entracte: RawReader reads only .*NativeEvent.*\n"));
  EXPECT_EQ(std::ranges::count(said, '\n'), 1);
  EXPECT_EQ(messages(program<AlsoPolls>({})), "");
  EXPECT_EQ(messages(program<AlsoReadsKeys>({})), "");
  EXPECT_EQ(messages(program<State>({})), "");
}

}  // namespace
}  // namespace entracte::testing::host
