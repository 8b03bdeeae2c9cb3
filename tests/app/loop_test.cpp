#include <gmock/gmock.h>

#include "app/fake_backend.hpp"

namespace entracte::testing::loop {
namespace {

using namespace std::chrono_literals;
using ::testing::Each;
using ::testing::ElementsAre;

struct Probe : State {
  using State::State;
  void on_enter() override { entering(); }
  void on_event(Event& event) override {
    heard.emplace_back(event.name());
    hearing(event);
  }
  void on_update(const Tick& tick) override {
    ++updates;
    last = tick;
    updating();
  }
  void on_draw(const Frame& frame) override {
    alphas.push_back(frame.alpha);
    updates_at_draws.push_back(updates);
    drawing();
  }

  std::function<void()> entering = [] {}, updating = [] {}, drawing = [] {};
  std::function<void(Event&)> hearing = [](Event&) {};
  int updates = 0;
  Tick last{};
  std::vector<float> alphas;
  std::vector<int> updates_at_draws;
  std::vector<std::string> heard;
};

struct Loop : ::testing::Test {
  void start(detail::AppConfig config = {}) { app = start_on(desktop, play, std::move(config)); }
  void frames(int count) {
    while (count-- > 0) app->frame();
  }
  void run_for(Duration time) {
    for (const Duration end = desktop.now + time; desktop.now < end && app->frame();) {
    }
  }

  FakeDesktop desktop;
  Probe play, next, menu{layer::modal}, toast{layer::hud};
  std::unique_ptr<detail::App> app;
};

TEST_F(Loop, TicksFollowTheClockOnAFasterDisplay) {
  desktop.refresh = Duration(1s) / 144;
  start();
  run_for(10s);
  EXPECT_NEAR(play.updates, 600, 2);
  EXPECT_NEAR(app->time().frame_rate(), 144, 0.5);
  EXPECT_EQ(app->time().frame_time(), desktop.refresh);
  EXPECT_EQ(desktop.paced_at, 0) << "vsync blocks, so nothing else should";
}

TEST_F(Loop, TimeSpentEnteringIsNotHandedOn) {
  for (const bool from_event : {true, false}) {
    Probe first, slow;
    slow.entering = [&] { desktop.now += desktop.refresh * 180; };
    first.hearing = [&](Event&) { first.change(slow); };
    const auto game = start_on(desktop, first);
    for (int i = 0; i < 5; ++i) game->frame();
    if (from_event) {
      desktop.events = {KeyDown{Key::enter}};
    } else {
      first.updating = [&] { first.change(slow); };
      game->frame();
    }
    game->frame();
    EXPECT_EQ(slow.updates, 1);
    EXPECT_EQ(slow.last.time, 0s);
    game->frame();
    EXPECT_EQ(slow.updates, 2);
  }
}

TEST_F(Loop, ASlowEntryEndsAFrameThatWasCatchingUp) {
  start();
  frames(5);
  next.entering = [&] { desktop.now += 3s; };
  play.updating = [&] { play.change(next); };
  desktop.now += 100ms;
  frames(2);
  EXPECT_THAT(next.updates_at_draws, ElementsAre(0, 1));
}

TEST_F(Loop, SlowTicksSlowTheGameWhichStillAnswers) {
  start();
  play.updating = [&] { desktop.now += 50ms; };
  frames(20);
  const int before = play.updates;
  desktop.events = {KeyDown{Key::a}};
  frames(1);
  EXPECT_EQ(play.updates - before, 8);
  EXPECT_THAT(play.heard, ElementsAre("KeyDown"));
}

TEST_F(Loop, APausedWorldIsDrawnTheSameEveryFrame) {
  desktop.refresh = Duration(1s) / 144;
  start();
  frames(12);
  app->stack().push(menu);
  frames(1);
  const float alpha = play.alphas.back();
  play.alphas.clear();
  frames(30);
  EXPECT_THAT(play.alphas, Each(alpha));
  EXPECT_NE(menu.alphas[5], menu.alphas[6]);
}

TEST_F(Loop, AMinimisedGameSleepsAndKeepsItsTime) {
  start();
  frames(3);
  desktop.visible = false;
  run_for(10s);
  EXPECT_EQ(desktop.presents, 3);
  EXPECT_EQ(desktop.paced_at, 10);
  EXPECT_FALSE(desktop.paced_precisely);
  EXPECT_NEAR(play.updates, 600, 8);
}

TEST_F(Loop, FramesAreCappedWhenVsyncDoesNotBlock) {
  desktop.vsync_blocks = false;
  start();
  run_for(2s);
  EXPECT_NEAR(desktop.paced_at, 60, 0.01);
  EXPECT_LT(desktop.presents, 140);
}

TEST_F(Loop, TheFrameCapHoldsWithoutVsync) {
  start({.video = {.vsync = false, .frame_cap = 30}});
  run_for(2s);
  EXPECT_NEAR(desktop.presents, 60, 1);
  EXPECT_NEAR(play.updates, 120, 3);
}

TEST_F(Loop, AfterAMonthOfUptimeEveryFrameStillRunsOneTick) {
  desktop.now = desktop.refresh * 60 * 86400 * 30;
  start();
  frames(1000);
  EXPECT_EQ(play.updates, 1000);
  EXPECT_EQ(play.last.time, play.last.dt * 999);
}

TEST_F(Loop, NoChangeOfStateShowsABlankFrame) {
  start();
  play.updating = [&] { play.change(next); };
  next.drawing = [&] { next.change(menu); };
  menu.drawing = [&] { menu.quit(); };
  frames(5);
  EXPECT_EQ(desktop.presents, 2);
  EXPECT_EQ(next.alphas.size() + menu.alphas.size(), 2u);
}

TEST_F(Loop, AClickHitsWhatIsDrawnThereInADenseLetterboxedWindow) {
  desktop.density = 2;
  start();
  desktop.size = {1280, 1000};  // The picture is 2560 x 1440 pixels, 280 from the top.
  Vec2 position, delta;
  play.hearing = [&](Event& event) {
    if (const auto* click = event.get<MouseDown>()) position = click->position;
    if (const auto* move = event.get<MouseMove>()) delta = move->delta;
  };
  desktop.events = {MouseDown{{200, 240}}, MouseMove{{200, 240}, {10, -4}}};
  frames(1);
  EXPECT_EQ(position, (Vec2{100, 50}));
  EXPECT_EQ(delta, (Vec2{5, -2}));
}

TEST_F(Loop, TheTimeScaleChangesHowOftenTheGameUpdates) {
  start();
  app->overlay().push(toast);
  for (const auto& [scale, expected] : {std::pair{0.1, 6}, {0.0, 0}, {2.0, 120}, {1.0, 60}}) {
    play.updates = toast.updates = 0;
    app->time().set_scale(scale);
    frames(60);
    EXPECT_EQ(play.updates, expected);
    EXPECT_EQ(toast.updates, 60);
    EXPECT_EQ(play.last.dt, toast.last.dt);
  }
}

TEST_F(Loop, AHitStopEndsByItself) {
  start();
  app->time().set_scale(0, 100ms);
  frames(60);
  EXPECT_EQ(play.updates, 54);
  EXPECT_EQ(app->time().scale(), 1);
}

TEST_F(Loop, AVariableStepIsOneLimitedUpdateAFrame) {
  desktop.refresh = 10ms;
  start({.variable_step = true});
  frames(10);
  EXPECT_EQ(play.updates, 10);
  EXPECT_EQ(play.last.dt, 10ms);
  desktop.now += 5s;
  frames(1);
  EXPECT_EQ(play.last.dt, FixedStep().step() * 8);
}

TEST_F(Loop, AFrozenGameIsDrawnAndCanBeStepped) {
  start();
  app->loop().set_debug_speed(0);
  frames(5);
  EXPECT_EQ(app->ticks(), 0u);
  app->loop().debug_step();
  frames(5);
  EXPECT_EQ(play.updates, 1);
  EXPECT_EQ(desktop.presents, 10);
}

TEST_F(Loop, TheOverlayGetsInputFirstButCannotKeepAReleaseFromTheGame) {
  start();
  app->overlay().push(toast);
  desktop.events = {KeyDown{Key::a}};
  frames(1);
  toast.hearing = [](Event& event) { event.consume(); };
  desktop.events = {KeyUp{Key::a}, KeyDown{Key::b}, KeyUp{Key::b}, FocusChanged{false}};
  frames(1);
  EXPECT_THAT(toast.heard, ElementsAre("KeyDown", "KeyUp", "KeyDown", "KeyUp", "FocusChanged"));
  EXPECT_THAT(play.heard, ElementsAre("KeyDown", "KeyUp", "FocusChanged"));
  EXPECT_FALSE(toast.use<Window>().has_focus());
  play.quit(3);
  EXPECT_FALSE(app->frame()) << "the overlay does not keep the game running";
  EXPECT_EQ(app->exit_code(), 3);
}

TEST_F(Loop, CloseQuitsUnlessConsumedAndTerminatingAlways) {
  start();
  play.hearing = [](Event& event) { event.consume(); };
  desktop.events = {CloseRequested{}};
  EXPECT_TRUE(app->frame());
  desktop.events = {Terminating{}};
  EXPECT_FALSE(app->frame());
  EXPECT_THAT(play.heard, ElementsAre("CloseRequested", "Terminating"));

  const auto other = start_on(desktop, next);
  desktop.events = {CloseRequested{}};
  EXPECT_FALSE(other->frame());
}

TEST_F(Loop, ADisplayModeThatIsGoneFallsBackToAWindow) {
  start({.video = {.mode = WindowMode::fullscreen, .size = {2560, 1440}}});
  EXPECT_EQ(app->window().video(), VideoSettings{});
  EXPECT_EQ(app->window().size(), (WindowSize{1280, 720}));
  EXPECT_FALSE(app->window().set_video({.size = {5000, 5000}}));
  EXPECT_TRUE(app->window().set_video({.size = {800, 600}}));
  frames(1);
  EXPECT_THAT(play.heard, ElementsAre("Resized"));
  EXPECT_EQ(app->window().size(), (WindowSize{800, 600}));
  EXPECT_THAT(app->window().display_sizes(),
              ElementsAre(WindowSize{1920, 1080}, WindowSize{1280, 720}));
}

TEST_F(Loop, TextInputIsOffUntilAskedFor) {
  start();
  EXPECT_FALSE(desktop.text_input);
  app->window().start_text_input();
  EXPECT_TRUE(desktop.text_input);
  app->window().stop_text_input();
  EXPECT_FALSE(desktop.text_input);
}

TEST_F(Loop, DrawingCannotDisturbTheGamesRandomNumbers) {
  start();
  std::vector<std::uint64_t> drawn;
  play.drawing = [&] { drawn.push_back(play.use<Random>().next()); };
  frames(2);
  EXPECT_NE(drawn[0], drawn[1]);
  EXPECT_EQ(app->random(), Random(1));
}

}  // namespace
}  // namespace entracte::testing::loop
