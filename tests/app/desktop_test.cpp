// What a game does with the player's desktop and gamepads.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>

#include <entracte/kit.hpp>

#include "support/paths.hpp"

namespace entracte::testing::desktop_test {

using namespace std::chrono_literals;

struct Desk final : backend::Platform {
  void poll(backend::EventSink& sink) override {
    for (const InputEvent& event : std::exchange(events, {})) sink.send(event);
  }
  WindowSize size() const override { return window; }
  WindowFeatures features() const override {
    return {.modes = true, .sizes = true, .frame_cap = false, .rumble = true};
  }
  WindowSize desktop() const override { return screen; }
  WindowMode mode() const override { return full ? WindowMode::borderless : WindowMode::windowed; }
  bool visible() const override { return shown; }
  void set_windowed(WindowSize wanted) override { window = wanted; }
  void allow_screensaver(bool allowed) override { screensaver = allowed; }
  void rumble(int pad, float low, float /*high*/, Duration /*length*/) override {
    motors.at(pad) = low;
  }

  WindowSize screen{1920, 1080};
  WindowSize window{1, 1};
  std::vector<InputEvent> events;
  std::array<float, 8> motors{};
  bool full = false;
  bool shown = true;
  bool screensaver = false;
};

struct Desktop : ::testing::Test {
  void start(int width = 320, int height = 180) {
    const auto open = [this](const ProgramOptions&, bool) {
      return backend::Parts{desk, backend::make_software_renderer(), speaker};
    };
    const std::array flags{"game", "--data-dir", data.c_str()};
    host.reset();
    // With a variable step, each frame is one tick however long it takes.
    host.emplace(backend::with_backend(program<State>({.width = width,
                                                       .height = height,
                                                       .variable_step = true,
                                                       .setup = screens::apply_settings}),
                                       {.open = open}),
                 3, flags.data());
    after({});
  }

  void after(std::vector<InputEvent> events) {
    desk->events = std::move(events);
    for (int i = 0; i < 2; ++i) host->update();
  }

  State& top() { return *host->stack()->top(); }

  ScratchDir folder;
  std::string data = folder.path().string();
  std::shared_ptr<Desk> desk = std::make_shared<Desk>();
  std::shared_ptr<backend::AudioTap> speaker = std::make_shared<backend::AudioTap>();
  std::optional<Host> host;
};

TEST_F(Desktop, TheFirstWindowSuitsTheDisplay) {
  start(320, 180);
  EXPECT_EQ(desk->window, (WindowSize{1280, 720}));
  start(1280, 720);
  EXPECT_EQ(desk->window, (WindowSize{1280, 720}));
  desk->screen = {1280, 720};
  start(1280, 720);
  EXPECT_LT(desk->window.height, 720 - 72);
  EXPECT_NEAR(desk->window.width, desk->window.height * 16.0 / 9, 2);
}

TEST_F(Desktop, FullscreenByTheDesktopsOwnControlIsFollowed) {
  start();
  desk->window = {900, 500};
  after({Resized{900, 500}});
  desk->full = true;
  after({Resized{1920, 1080}});
  EXPECT_EQ(host->use<Window>().video().mode, WindowMode::borderless);
  desk->full = false;
  after({Resized{900, 500}});
  start();
  EXPECT_EQ(desk->window, (WindowSize{900, 500}));
}

TEST_F(Desktop, AMinimisedGameIsSilentAndLetsTheScreensaverRun) {
  start(16, 9);
  desk->window = {16, 9};
  const std::vector<float> hum(100, 0.5f);
  play_sound(top(), Sound::from_samples(hum),
             {.loop = true, .bus = host->use<Audio>().bus("wind")});
  const auto loudness = [&] {
    host->frame();
    std::vector<float> samples(4096);
    speaker->mix(samples);
    return samples.back();
  };
  EXPECT_NEAR(loudness(), 0.5f, 0.01f);
  desk->shown = false;
  EXPECT_EQ(loudness(), 0);
  EXPECT_TRUE(desk->screensaver);
  desk->shown = true;
  host->use<Audio>().set_volume(host->use<Audio>().bus("wind"), 0.5f);
  EXPECT_NEAR(loudness(), 0.125f, 0.01f);
  EXPECT_FALSE(desk->screensaver);
}

TEST_F(Desktop, AnAxisThatRestsOffCentreIsNoPress) {
  start();
  after({PadConnected{}, PadAxisMove{PadAxis::left_y, 0.7f}, PadAxisMove{PadAxis::left_y, 0.72f}});
  EXPECT_FALSE(input(top()).held(menu_action::down));
  after({PadAxisMove{PadAxis::left_y, -1}});
  EXPECT_TRUE(input(top()).held(menu_action::up));
  after({PadAxisMove{PadAxis::left_y, 0.7f}});
  EXPECT_FALSE(input(top()).held(menu_action::down));
}

TEST_F(Desktop, RumbleIsOnThePadInHandAndEndsWithItsStateTheFocusOrTheSwitch) {
  start();
  const auto shakes = [&] {
    rumble(top(), {.low = 0.8f, .length = 1h});
    after({});
    return desk->motors[1] > 0;
  };
  EXPECT_FALSE(shakes());
  after({PadDown{PadButton::west, 1}});
  EXPECT_TRUE(shakes());
  top().push<State>();
  after({});
  EXPECT_EQ(desk->motors[1], 0);
  EXPECT_TRUE(shakes());
  top().pop();
  after({});
  EXPECT_EQ(desk->motors[1], 0);
  EXPECT_TRUE(shakes());
  after({FocusChanged{false}});
  EXPECT_EQ(desk->motors[1], 0);

  Driver game(program<screens::Options>({}));
  game.choose("Vibration");
  EXPECT_FALSE(game.use<Window>().rumble_enabled());
  after({FocusChanged{true}});
  host->use<Window>().enable_rumble(false);
  EXPECT_FALSE(shakes());
}

#ifdef __linux__
TEST(SystemLanguages, ComeFromLanguageAndThenTheLocale) {
  const Desk desk;
  setenv("LC_ALL", "sr_RS.UTF-8@latin", 1);
  setenv("LANGUAGE", "ca::pt_BR", 1);
  EXPECT_EQ(desk.language(), "ca:pt-BR:sr-Latn-RS");
  setenv("LC_ALL", "C", 1);
  EXPECT_EQ(desk.language(), "");
  for (const char* variable : {"LC_ALL", "LANGUAGE"}) unsetenv(variable);
}
#endif

}  // namespace entracte::testing::desktop_test
