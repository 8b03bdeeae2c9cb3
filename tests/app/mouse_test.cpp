// The mouse belongs to the state that takes input.

#include <gmock/gmock.h>

#include <entracte/kit.hpp>

#include "support/paths.hpp"

namespace entracte::testing::mouse {
namespace {

using backend::CursorMode;

Vec2 turned_in_all;

struct Play : State {
  void on_enter() override { capture_mouse(*this); }
  void on_update(const Tick& /*tick*/) override { turned += input(*this).pointer_delta(); }
  void on_exit() override { turned_in_all = turned; }
  Vec2 turned;
};

struct Buttons : State {
  explicit Buttons(Layer layer = layer::modal) : State(layer) {}
  void on_enter() override {
    ui::menu(*this).button("Close", [this] { pop(); });
  }
};

struct MousePlatform : backend::Platform {
  void poll(backend::EventSink& sink) override {
    for (const InputEvent& event : std::exchange(events, {})) sink.send(event);
  }
  WindowSize size() const override { return {320, 180}; }
  WindowFeatures features() const override { return {.mouse_capture = can_capture}; }
  // As window systems do, it moves the cursor, and reports that.
  void set_cursor(CursorMode mode) override {
    cursor = mode;
    events.emplace_back(MouseMove{{160, 90}, {500, 500}});
  }

  std::vector<InputEvent> events;
  CursorMode cursor = CursorMode::shown;
  bool can_capture = true;
};

struct MouseInAWindow : ::testing::Test {
  template <class First = Play>
  void start(std::vector<const char*> flags = {}) {
    flags.insert(flags.begin(), {"game", "--data-dir", data.c_str()});
    host.reset();
    // With a variable step, each frame is one tick however long it takes.
    host.emplace(
        program<First>(
            {.width = 80, .height = 45, .variable_step = true, .setup = screens::apply_settings}),
        backend::Parts{platform, backend::make_software_renderer()}, static_cast<int>(flags.size()),
        flags.data());
    settle();
  }
  void settle() {
    host->frame();
    host->frame();
  }
  void send(std::vector<InputEvent> events) {
    platform->events = std::move(events);
    settle();
  }
  Stack& stack() { return *host->stack(); }
  Vec2 turned() { return stack().find<Play>()->turned; }

  ScratchDir folder;
  std::string data = (folder / "data").string();
  std::shared_ptr<MousePlatform> platform = std::make_shared<MousePlatform>();
  std::optional<Host> host;
};

TEST_F(MouseInAWindow, MotionIsNotScaledWithTheWindowAndThePointerStaysPut) {
  start();
  EXPECT_EQ(platform->cursor, CursorMode::captured);
  send({MouseMove{{9000, -40}, {12, -4}}});
  EXPECT_EQ(turned(), (Vec2{12, -4}));
  EXPECT_EQ(input(*stack().top()).pointer(), Vec2{});
}

TEST_F(MouseInAWindow, AMenuFreesItAndGivesItBackWithoutAJump) {
  start();
  stack().push<Buttons>();
  settle();
  EXPECT_EQ(platform->cursor, CursorMode::shown);
  send({MouseMove{{40, 40}, {30, 30}}});
  EXPECT_EQ(input(*stack().top()).pointer(), (Vec2{10, 10}));
  send({KeyDown{Key::enter}, KeyUp{Key::enter}, MouseMove{{80, 80}, {40, 40}}});
  EXPECT_EQ(platform->cursor, CursorMode::captured);
  EXPECT_EQ(turned(), Vec2{});
  send({MouseMove{{}, {1, 2}}});
  EXPECT_EQ(turned(), (Vec2{1, 2}));
}

TEST_F(MouseInAWindow, ItIsFreeWithoutTheFocus) {
  start();
  send({FocusChanged{false}});
  EXPECT_EQ(platform->cursor, CursorMode::shown);
  send({MouseMove{{40, 40}, {30, 30}}});
  send({FocusChanged{true}});
  EXPECT_EQ(platform->cursor, CursorMode::captured);
  EXPECT_EQ(turned(), Vec2{});
}

TEST_F(MouseInAWindow, ItEndsWithTheStateOnRequestAndWithTheGame) {
  start();
  capture_mouse(*stack().top(), false);
  hide_cursor(*stack().top());
  settle();
  EXPECT_EQ(platform->cursor, CursorMode::hidden);
  stack().change<State>();
  settle();
  EXPECT_EQ(platform->cursor, CursorMode::shown);
  stack().change<Play>();
  settle();
  EXPECT_EQ(platform->cursor, CursorMode::captured);
  host.reset();
  EXPECT_EQ(platform->cursor, CursorMode::shown);
}

TEST_F(MouseInAWindow, APlatformThatCannotCaptureHides) {
  platform->can_capture = false;
  start();
  EXPECT_EQ(platform->cursor, CursorMode::hidden);
}

TEST_F(MouseInAWindow, ACursorThatTheWholeGameHidesShowsInMenus) {
  start<State>();
  host->use<Window>().show_cursor(false);
  stack().push<Buttons>();
  settle();
  EXPECT_EQ(platform->cursor, CursorMode::shown);
  stack().pop();
  settle();
  EXPECT_EQ(platform->cursor, CursorMode::hidden);
}

TEST_F(MouseInAWindow, AReplayTurnsTheSameAndLeavesTheRealMouseAlone) {
  start();
  host->use<Settings>().set(Setting<float>("mouse.sensitivity", 1), 1.5f);
  const std::string file = (folder / "look.rec").string();
  start({"--record", file.c_str()});
  send({MouseMove{{}, {10, 4}}});
  send({FocusChanged{false}, MouseMove{{5, 5}, {7, 7}}});
  send({FocusChanged{true}});
  send({MouseMove{{}, {2, 0}}});
  settle();
  EXPECT_EQ(turned(), (Vec2{18, 6}));

  data = (folder / "another").string();
  host.reset();
  turned_in_all = {};
  start({"--replay", file.c_str()});
  while (host->frame()) ASSERT_EQ(platform->cursor, CursorMode::shown);
  EXPECT_EQ(host->exit_code(), 0);
  EXPECT_EQ(turned_in_all, (Vec2{18, 6}));
}

TEST(MouseOwner, OnlyAHudWithSomethingToChooseFreesIt) {
  Driver game(program<Play>({}));
  game.stack().push<State>(layer::hud);
  game.wait();
  ui::menu(*game.stack().top()).label("Score");
  EXPECT_TRUE(game.use<Window>().mouse_captured());

  game.stack().push<Buttons>(layer::hud);
  game.wait();
  EXPECT_TRUE(game.use<Window>().cursor_shown());
  game.script("move 100 100\nwait 1");
  EXPECT_EQ(game.find<Play>()->turned, Vec2{});
}

TEST(MouseOwner, AMenuInAChildStackOrADialogOnTheOverlayFreesIt) {
  Driver game(program<Play>({}));
  child_stack(*game.find<Play>()).push<Buttons>();
  game.script("wait 1\nmove 100 100\nwait 1");
  EXPECT_TRUE(game.use<Window>().cursor_shown());
  game.choose("Close");
  EXPECT_TRUE(game.use<Window>().mouse_captured());
  EXPECT_EQ(game.find<Play>()->turned, Vec2{});

  game.use<Overlay>().stack().push<State>(layer::modal);
  game.wait();
  EXPECT_TRUE(game.use<Window>().cursor_shown());
}

TEST(MouseOptions, TheTitlesOptionsSetSensitivityAndInversionAndResetThem) {
  Driver game(program<screens::Title>({.setup = [](Stack& s) { screens::add_shell<Play>(s); }}));
  game.script(R"(choose "Options"
                 until Options
                 choose "Invert up and down"
                 press up
                 press right
                 press escape
                 until Title
                 choose "Play"
                 until Play
                 move 100 50
                 wait 1)");
  EXPECT_FLOAT_EQ(game.find<Play>()->turned.x, 110);
  EXPECT_FLOAT_EQ(game.find<Play>()->turned.y, -55);

  game.script(R"(press escape
                 until Pause
                 choose "Options"
                 until Options
                 choose "Reset"
                 choose "Yes"
                 until Options)");
  EXPECT_EQ(game.use<Window>().mouse_look(), MouseLook{});
}

}  // namespace
}  // namespace entracte::testing::mouse
