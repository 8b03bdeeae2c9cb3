#include <entracte/kit.hpp>

#include "screens.hpp"
#include "sdl/compat.hpp"
#include "sdl/render_compat.hpp"
#include "support/sdl_events.hpp"

namespace engine_test::hosting {
namespace {

using namespace entracte;
namespace testing = ::testing;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// Polls, paints the window red and presents, as old code does.
struct Red : Screen {
  using Screen::Screen;
  void HandleEvents(CGameEngine*) override {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      if (event.type == test::key_event(Key::m, false).type) ++releases;
      if (event.type == test::key_event(Key::m, true).type && ++keys && on_key) on_key();
    }
  }
  void Draw(CGameEngine* engine) override {
    ++draws;
    SDL_SetRenderDrawColor(engine->Renderer(), 255, 0, 0, 255);
    SDL_RenderClear(engine->Renderer());
    SDL_RenderPresent(engine->Renderer());
  }
  std::function<void()> on_key;
  int keys = 0;
  int releases = 0;
  int draws = 0;
};

/// Paints the left half blue.
struct Blue : State {
  Blue(Log& into, Layer lets_through) : State(lets_through), log(into) {}
  void on_exit() override { log.emplace_back("exit blue"); }
  void on_event(Event& event) override {
    if (const auto* key = event.get<KeyDown>()) {
      log.push_back(to_string(key->key));
      if (key->key == Key::escape) pop();
    }
  }
  void on_update(const Tick&) override { ++ticks; }
  void on_draw(const Frame&) override {
    if (auto* canvas = try_use<Canvas>()) canvas->fill_rect({0, 0, 32, 48}, Color{0, 0, 255});
  }
  Log& log;
  int ticks = 0;
};

using Hosting = EngineFixture;

TEST_F(Hosting, AnOrdinaryStateGetsOneTickForEachUpdateAndCanGoBack) {
  game.PushState(&a);
  game.PushState<Blue>(log, layer::screen);
  frame();
  frame();
  Blue& blue = *game.States().find<Blue>();
  EXPECT_EQ(blue.ticks, 2);
  blue.use<CGameEngine>().ChangeState(&b);
  EXPECT_THAT(log, ElementsAre("init a", "pause a", "exit blue", "init b"));
}

TEST_F(Hosting, AnOrdinaryQuitEndsTheEngine) {
  game.PushState(&a);
  game.PushState<Blue>(log, layer::screen);
  game.States().top()->quit(3);
  frame();
  EXPECT_FALSE(game.Running());
  EXPECT_EQ(log.back(), "cleanup a");
  EXPECT_EQ(game.States().exit_code(), 3);
}

struct Windowed : EngineFixture {
  void SetUp() override {
    test::use_no_display();
    ASSERT_TRUE(game.Init("test", 64, 48));
    game.PushState(&red);
    frame();
    take_log();
  }
  void TearDown() override { game.Cleanup(); }

  /// The colours of the left and the right half of the window.
  std::string halves() {
    std::string names;
    for (const int x : {16, 48}) {
      Color color;
      entracte::detail::render::read_pixels(game.Renderer(), {x, 24, 1, 1}, &color);
      names += color.r == 255 ? "red " : color.b == 255 ? "blue " : color.r ? "mixed " : "black ";
    }
    return names;
  }

  static void send(Key key, bool down = true) {
    SDL_Event event = test::key_event(key, down);
    SDL_PushEvent(&event);
  }

  Red red{log, "red"};
};

TEST_F(Windowed, TheEngineNeitherPollsNorDrawsForAClassicState) {
  game.ChangeState(&a);
  send(Key::m);
  frame();
  EXPECT_EQ(halves(), "red red ");
  game.ChangeState(&red);
  frame();
  EXPECT_EQ(red.keys, 1);
}

TEST_F(Windowed, AModalIsDrawnOverOneStillOfTheClassicState) {
  game.PushState<Blue>(log, layer::modal);
  for (int i = 0; i < 3; ++i) frame();
  EXPECT_EQ(halves(), "blue red ");
  EXPECT_EQ(red.draws, 2);
  game.PopState();
  frame();
  EXPECT_EQ(halves(), "red red ");
}

TEST_F(Windowed, AnOrdinaryScreenIsClearedFor) {
  game.PushState<Blue>(log, layer::screen);
  frame();
  EXPECT_EQ(halves(), "blue black ");
}

TEST_F(Windowed, EventsGoToWhicheverKindOfStateIsOnTop) {
  game.PushState<Blue>(log, layer::modal);
  for (const Key key : {Key::x, Key::escape, Key::m}) send(key);
  game.HandleEvents();
  EXPECT_THAT(log, ElementsAre("pause red", "x", "escape", "exit blue", "resume red"));
  game.HandleEvents();
  EXPECT_EQ(red.keys, 1);
}

TEST_F(Windowed, AHudSharesEventsAndFramesWithARunningClassicState) {
  game.PushState<Blue>(log, layer::hud);
  frame();
  send(Key::m);
  frame();
  EXPECT_EQ(halves(), "blue red ");
  EXPECT_EQ(red.draws, 3);
  EXPECT_EQ(red.keys, 1);
  EXPECT_THAT(log, ElementsAre("update red", "m", "update red"));
}

TEST_F(Windowed, TheKeyThatOpensAnOrdinaryMenuDoesNotReachIt) {
  red.on_key = [this] { game.PushState<Blue>(log, layer::modal); };
  for (int visit = 0; visit < 2; ++visit) {
    send(Key::escape);
    frame();
    frame();
    ASSERT_EQ(game.States().size(), 2u);
    game.PopState();
  }
}

TEST_F(Windowed, AKeyThatComesUpUnderAClassicMenuIsNotHeldAfterIt) {
  game.ChangeState<Blue>(log, layer::screen);
  send(Key::right);
  frame();
  const Input in = input(*game.States().top());
  EXPECT_TRUE(in.held(menu_action::right));
  game.PushState(&red);
  send(Key::right, false);
  frame();
  game.PopState();
  frame();
  EXPECT_FALSE(in.held(menu_action::right));
}

TEST_F(Windowed, AClassicStateGetsTheReleasesOfItsOwnPressesAndNoOthers) {
  send(Key::w);
  frame();
  game.PushState<Blue>(log, layer::modal);
  send(Key::w, false);
  send(Key::escape);
  for (int i = 0; i < 3; ++i) frame();
  EXPECT_EQ(red.releases, 1);
  send(Key::escape, false);
  frame();
  EXPECT_EQ(red.releases, 1);
  send(Key::escape);
  send(Key::escape, false);
  frame();
  EXPECT_EQ(red.keys, 2);
  EXPECT_EQ(red.releases, 2);
}

TEST_F(Windowed, ATransitionStartsFromTheClassicPicture) {
  game.States().change<Blue>(log, layer::screen).with(crossfade(1h));
  game.Draw();
  EXPECT_EQ(halves(), "red red ");
  game.States().update(30min);
  game.Draw();
  EXPECT_EQ(halves(), "mixed mixed ");
}

TEST_F(Windowed, TheCanvasFollowsALogicalSizeThatTheGameSet) {
  game.Cleanup();
  ASSERT_TRUE(game.Init("test", 64, 48));
#if ENTRACTE_SDL_MAJOR == 3
  SDL_SetRenderLogicalPresentation(game.Renderer(), 32, 24, SDL_LOGICAL_PRESENTATION_LETTERBOX);
#else
  SDL_RenderSetLogicalSize(game.Renderer(), 32, 24);
#endif
  game.PushState<Blue>(log, layer::modal);
  frame();
  EXPECT_EQ(game.States().use<Canvas>().size(), (Vec2{32, 24}));
}

TEST_F(Windowed, ItCanBeCleanedUpAndOpenedAgain) {
  for (int round = 0; round < 2; ++round) {
    game.PushState<Blue>(log, layer::modal);
    frame();
    EXPECT_EQ(halves(), "blue red ");
    game.Cleanup();
    EXPECT_EQ(game.Window(), nullptr);
    game.PushState(&a);
    frame();
    ASSERT_TRUE(game.Init("again", 64, 48));
    game.PushState(&red);
  }
}

TEST_F(Windowed, AGameMayCallSdlQuitItself) {
  game.PushState<Blue>(log, layer::modal);
  frame();
  // SDL 2 does not free a renderer when it quits. This keeps that from counting as our leak.
  [[maybe_unused]] static SDL_Renderer* volatile left_behind;
  left_behind = game.Renderer();
  SDL_Quit();
  EXPECT_EQ(game.Window(), nullptr);
}

TEST_F(Windowed, AClassicGamePushesTheReadyMadeScreens) {
  const auto visit = [this](std::string_view name) {
    for (int i = 0; i < 3; ++i) frame();
    EXPECT_EQ(game.States().top()->state_name(), name);
    EXPECT_NE(halves(), "red red ");
    send(Key::escape);
    send(Key::escape, false);
    frame();
    game.States().update(1s);
    frame();
    EXPECT_EQ(game.States().size(), 1u);
    EXPECT_EQ(halves(), "red red ");
  };
  game.PushState<screens::Pause>();
  visit("Pause");
  game.PushState<screens::Options>();
  visit("Options");
  game.PushState<screens::HighScores>();
  visit("HighScores");
}

TEST_F(Windowed, SettingsAreKeptAndTheVideoOnesApply) {
  const Setting<int> lives{"game.lives", 3};
  game.States().use<Settings>().set(lives, 5);
  game.States().use<Settings>().set(Setting<int>{"video.width", 0}, 256);
  game.States().use<Settings>().set(Setting<int>{"video.height", 0}, 192);
  game.Cleanup();

  CGameEngine later;
  ASSERT_TRUE(later.Init("test", 64, 48));
  EXPECT_EQ(later.States().use<Settings>().get(lives), 5);
  EXPECT_EQ(entracte::detail::render::output_size(later.Renderer()),
            (backend::PixelSize{256, 192}));
  EXPECT_EQ(entracte::detail::render::logical_size(later.Renderer()), (backend::PixelSize{64, 48}));
}

TEST_F(Windowed, TheOverlayShowsOverAClassicState) {
  Stack& overlay = game.States().use<Overlay>().stack();
  overlay.push<Blue>(log, layer::hud);
  frame();
  EXPECT_EQ(halves(), "blue red ");
  overlay.pop();
  frame();
  EXPECT_EQ(halves(), "red red ");
}

TEST_F(Windowed, ClosingTheWindowIsForTheClassicStateToDecide) {
  SDL_Event event{};
  event.type = entracte::detail::compat::quit;
  SDL_PushEvent(&event);
  frame();
  EXPECT_TRUE(game.Running());
  game.PushState<Blue>(log, layer::modal);
  SDL_PushEvent(&event);
  frame();
  EXPECT_FALSE(game.Running());
}

TEST_F(Windowed, ItGoesOnAfterItsStackWasEmpty) {
  game.PopState();
  frame();
  EXPECT_FALSE(game.Running());
  game.PushState<Blue>(log, layer::screen);
  frame();
  EXPECT_EQ(halves(), "blue black ");
}

TEST_F(Windowed, TheExitCodeOutlastsCleanup) {
  game.States().quit(3);
  frame();
  game.Cleanup();
  EXPECT_EQ(game.States().exit_code(), 3);
}

TEST_F(Hosting, WhatTheStackHadBeforeInitStays) {
  test::use_no_display();
  int service = 0;
  game.States().provide(service);
  game.States().use<Actions>().define("jump", {Key::space});
  game.PushState(&a);
  ASSERT_TRUE(game.Init("test", 64, 48));
  EXPECT_EQ(&game.States().use<int>(), &service);
  EXPECT_EQ(game.States().use<Actions>().to_text("jump"), "space");
  game.PushState(nullptr);
  EXPECT_THAT(std::exchange(errors, {}), ElementsAre(ErrorCode::null_state));
  game.Cleanup();
  EXPECT_THAT(log, ElementsAre("init a", "cleanup a"));
}

TEST_F(Hosting, InitStartsSoundAndGamepadsButMakesNoRenderer) {
  test::use_no_display();
  SDL_SetHint(ENTRACTE_SDL_MAJOR == 3 ? "SDL_AUDIO_DRIVER" : "SDL_AUDIODRIVER", "dummy");
  ASSERT_TRUE(game.Init("test", 64, 48));
  EXPECT_NE(SDL_WasInit(SDL_INIT_AUDIO), 0u);
  EXPECT_NE(SDL_WasInit(SDL_INIT_JOYSTICK), 0u);
  game.PushState(&a);
  frame();
  EXPECT_EQ(SDL_GetRenderer(game.Window()), nullptr);
  EXPECT_NE(SDL_GetWindowSurface(game.Window()), nullptr);
  game.Cleanup();
}

struct OwnState;

struct OwnEngine : ClassicEngine<OwnEngine, OwnState> {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
};

struct OwnState {
  static void Init(OwnEngine* game) { SDL_SetRenderDrawColor(game->renderer, 255, 0, 0, 255); }
  static void Cleanup(OwnEngine* game) {
    SDL_DestroyRenderer(game->renderer);
    SDL_DestroyWindow(game->window);
  }
  void Pause() {}
  void Resume() {}
  void HandleEvents() {}
  void Update() {}
  static void Draw(OwnEngine* game) { SDL_RenderClear(game->renderer); }
};

using Attached = WithOwnFiles;

TEST_F(Attached, AGameKeepsItsWindowAndMayDestroyItInAnyHook) {
  namespace compat = entracte::detail::compat;
  test::use_no_display();
  ASSERT_TRUE(compat::start(SDL_INIT_VIDEO));
  OwnEngine game;
  game.window = compat::create_window("Own", {64, 48}, 0);
  game.renderer = compat::create_renderer(game.window, true);
  ASSERT_TRUE(game.Attach(game.window));
  OwnState state;
  game.PushState(&state);
  EXPECT_TRUE(game.States().use<Window>().video().vsync);
  EXPECT_EQ(&game.States().use<OwnEngine>(), &game);

  Log log;
  game.PushState<screens::Pause>();
  game.Draw();
  game.PopState();
  game.PushState<Blue>(log, layer::modal);
  game.Draw();
  Color right;
  entracte::detail::render::read_pixels(game.renderer, {48, 24, 1, 1}, &right);
  EXPECT_EQ(right, (Color{255, 0, 0}));
  game.Cleanup();
  SDL_Quit();
}

TEST_F(Hosting, AWindowThatCannotOpenIsReportedAndStopsTheLoop) {
  EXPECT_FALSE(game.Init("test", 0, 48));
  EXPECT_THAT(std::exchange(errors, {}), ElementsAre(ErrorCode::failed));
  EXPECT_FALSE(game.Running());
  EXPECT_THAT(log, IsEmpty());
}

}  // namespace
}  // namespace engine_test::hosting
