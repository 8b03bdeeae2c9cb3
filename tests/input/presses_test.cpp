#include <random>

#include "players_desk.hpp"

namespace entracte::test::presses {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using Presses = PlayersDesk;

TEST_F(Presses, APressIsSeenOnceAndHeldUntilItsRelease) {
  send(KeyDown{Key::space});
  tick(3);
  EXPECT_TRUE(play.held("jump"));
  send(KeyUp{Key::space});
  tick(3);
  EXPECT_EQ(play.presses["jump"], 1);
  EXPECT_EQ(play.held_ticks["jump"], 3);
  EXPECT_EQ(play.releases["jump"], 1);
}

TEST_F(Presses, DownAndUpBetweenTwoTicksIsOnePressAndOneRelease) {
  tap(Key::space);
  tick(3);
  EXPECT_EQ(play.presses["jump"], 1);
  EXPECT_EQ(play.held_ticks["jump"], 1);
  EXPECT_EQ(play.releases["jump"], 1);
}

TEST_F(Presses, AHundredPressesAreAHundredAtEveryFrameRate) {
  for (const int rate : {20, 60, 144, 240}) {
    play.presses.clear();
    play.releases.clear();
    FixedStep clock;
    for (int frame = 0; frame < 200 + 2 * rate; ++frame) {
      if (frame < 200) frame % 2 == 0 ? send(KeyDown{Key::space}) : send(KeyUp{Key::space});
      tick(clock.advance(Duration(1s) / rate));
    }
    EXPECT_EQ(play.presses["jump"], 100) << rate;
    EXPECT_EQ(play.releases["jump"], 100) << rate;
  }
}

TEST_F(Presses, TwoControlsOfOneActionEachPressAndTheLastReleases) {
  send(KeyDown{Key::space});
  send(PadDown{PadButton::south});
  tick(2);
  send(KeyUp{Key::space});
  tick();
  EXPECT_EQ(play.presses["jump"], 2);
  EXPECT_EQ(play.releases["jump"], 0);
  send(PadUp{PadButton::south});
  tick();
  EXPECT_EQ(play.releases["jump"], 1);
}

TEST_F(Presses, DifferentActionsPressedTogetherShareATick) {
  send(KeyDown{Key::space});
  send(KeyDown{Key::right});
  tick();
  EXPECT_EQ(play.presses["jump"] + play.presses["right"], 2);
}

TEST_F(Presses, APressIsNotSeenAgainOutsideItsUpdate) {
  tap(Key::space);
  tick();
  EXPECT_FALSE(input(play).pressed("jump"));
  EXPECT_FALSE(input(play).released("jump"));
}

TEST_F(Presses, TimersSeeThePressOfTheirUpdate) {
  int seen = 0;
  every(play, 0s, [&] { seen += input(play).pressed("jump"); });
  tap(Key::space);
  tick(3);
  EXPECT_EQ(seen, 1);
}

struct Toggling : PlayersDesk {
  Toggling() {
    play.when_update = [this](const Input& in) {
      if (in.pressed(menu_action::pause)) play.push(menu);
    };
    menu.when_update = [this](const Input& in) {
      if (in.pressed(menu_action::back) || in.pressed(menu_action::confirm)) menu.pop();
    };
  }
};

TEST_F(Toggling, OneEscapeEitherOpensOrClosesThePauseMenu) {
  for (const std::size_t expected : {2, 1, 2, 1}) {
    send(KeyDown{Key::escape});
    tick(5);
    send(KeyUp{Key::escape});
    tick(5);
    EXPECT_EQ(stack.size(), expected);
  }
}

TEST_F(Toggling, TheEscapeThatAnEventHookUsedIsNotSeenAfterTheResume) {
  play.when_event = [this](Event& event) {
    if (input(play).pressed(menu_action::pause, event)) play.push(menu);
  };
  tap(Key::escape);
  tick(2);
  EXPECT_EQ(stack.size(), 2u);
  tap(Key::escape);
  tick(5);
  EXPECT_EQ(stack.size(), 1u);
}

TEST_F(Toggling, AKeyThatRepeatsPausesOnce) {
  send(KeyDown{Key::escape});
  for (int i = 0; i < 9; ++i) {
    tick();
    EXPECT_EQ(stack.size(), 2u);
    send(KeyDown{.key = Key::escape, .repeat = true});
  }
}

TEST_F(Toggling, TheConfirmThatClosesAMenuDoesNotFireTheGun) {
  open(menu);
  send(KeyDown{Key::enter});
  tick(5);
  send(KeyDown{.key = Key::enter, .repeat = true});
  tick(5);
  send(KeyUp{Key::enter});
  tick();
  ASSERT_EQ(stack.size(), 1u);
  EXPECT_EQ(play.presses["fire"] + play.held_ticks["fire"] + play.releases["fire"], 0);
  tap(Key::enter);
  tick();
  EXPECT_EQ(play.presses["fire"], 1);
}

TEST_F(Presses, AKeyReleasedDuringAPauseIsNotHeldAfterIt) {
  send(KeyDown{Key::right});
  tick();
  open(menu);
  EXPECT_FALSE(play.held("right"));
  send(KeyUp{Key::right});
  tick();
  close();
  tick(2);
  EXPECT_EQ(play.held_ticks["right"], 1);
  EXPECT_EQ(play.releases["right"], 1);
}

TEST_F(Presses, AKeyHeldThroughAPauseIsStillHeld) {
  send(KeyDown{Key::right});
  tick();
  open(menu);
  tick();
  close();
  tick();
  EXPECT_TRUE(play.held("right"));
  EXPECT_EQ(play.presses["right"], 1);
  EXPECT_EQ(menu.held_ticks["right"], 0);
}

TEST_F(Presses, LosingFocusReleasesEverything) {
  send(KeyDown{Key::right});
  send(MouseDown{});
  tick();
  send(FocusChanged{false});
  EXPECT_FALSE(play.held("right"));
  tick();
  send(FocusChanged{true});
  tick();
  EXPECT_EQ(play.releases["right"] + play.releases["fire"], 2);
  EXPECT_FALSE(play.held("fire"));
}

TEST_F(Presses, AConsumedPressStopsButAConsumedReleaseCounts) {
  open(hud);
  send(KeyDown{Key::right});
  tick();
  hud.when_event = [](Event& event) { event.consume(); };
  send(KeyUp{Key::right});
  tap(Key::space);
  send(PadAxisMove{PadAxis::left_x, 1});
  tick();
  EXPECT_FALSE(play.held("right"));
  EXPECT_EQ(play.presses["jump"], 0);
  EXPECT_EQ(hud.presses["jump"], 1);
  EXPECT_EQ(input(play).axis("x"), 0);
}

TEST_F(Presses, AStateThatRunsUnderAChatBoxLetsGo) {
  Watcher chat({.update_below = true, .draw_below = true});
  send(KeyDown{Key::right});
  tick();
  open(chat);
  tap(Key::space);
  tick(2);
  EXPECT_EQ(play.releases["right"], 1);
  EXPECT_EQ(play.presses["jump"], 0);
  close();
}

TEST_F(Presses, APressBeforeAStatesFirstUpdateIsSeen) {
  open(menu);
  tap(Key::enter);
  tick();
  EXPECT_EQ(menu.presses["menu_confirm"], 1);
}

TEST_F(Presses, ANewScreenCanAdoptWhatIsHeld) {
  send(KeyDown{Key::right});
  open(menu);
  input(menu).adopt_held();
  tick();
  EXPECT_TRUE(menu.held("right"));
  EXPECT_EQ(menu.presses["right"], 0);
}

TEST_F(Presses, AHeldActionRepeatsAfterADelay) {
  send(KeyDown{Key::down});
  tick(40);
  EXPECT_EQ(play.repeats["menu_down"], 1);
  tick(17);
  EXPECT_EQ(play.repeats["menu_down"], 4);
}

TEST_F(Presses, EachWheelNotchIsAPress) {
  actions.define("next_weapon", {Wheel::up});
  send(MouseWheel{.scroll = {0, 2}});
  for (int i = 0; i < 5; ++i) send(MouseWheel{.scroll = {0, 0.25f}});
  tick(5);
  EXPECT_EQ(play.presses["next_weapon"], 3);
  EXPECT_FALSE(play.held("next_weapon"));
}

TEST_F(Presses, ThePointerMovesOncePerUpdate) {
  std::vector<float> deltas;
  play.when_update = [&](const Input& in) { deltas.push_back(in.pointer_delta().x); };
  send(MouseMove{{10, 20}, {3, 0}});
  send(MouseMove{{14, 20}, {4, 0}});
  tick(2);
  EXPECT_THAT(deltas, ElementsAre(7, 0));
  EXPECT_EQ(input(play).pointer(), (Vec2{14, 20}));
}

TEST_F(Presses, EventHooksSeePressesAndReleasesInOrder) {
  std::vector<std::string> log;
  play.when_event = [&](Event& event) {
    for (const std::string name : {"menu_down", "menu_confirm"}) {
      if (input(play).pressed(name, event)) log.push_back('+' + name);
      if (input(play).released(name, event)) log.push_back('-' + name);
    }
  };
  for (const float value : {0.3f, 0.9f, 1.0f, 0.0f}) send(PadAxisMove{PadAxis::left_y, value});
  tap(Key::enter);
  send(TextInput{"x"});
  EXPECT_THAT(log, ElementsAre("+menu_down", "-menu_down", "+menu_confirm", "-menu_confirm"));
}

TEST_F(Presses, AChildStackSeesEachPressOnceAndLetsGoWithItsOwner) {
  Watcher phase;
  ChildStack& child = child_stack(play);
  child.push(phase);
  child.settle();
  tap(Key::space);
  tap(Key::space);
  send(KeyDown{Key::right});
  tick(3);
  EXPECT_EQ(phase.presses["jump"], 2);
  EXPECT_EQ(play.presses["jump"], 2);
  EXPECT_TRUE(phase.held("right") && play.held("right"));
  open(menu);
  EXPECT_FALSE(phase.held("right"));
  send(KeyUp{Key::right});
  tap(Key::space);
  close();
  tick();
  EXPECT_FALSE(phase.held("right"));
  EXPECT_EQ(phase.presses["jump"], 2);
  close();
}

TEST_F(Presses, TwoStacksShareOneActions) {
  Watcher toast(layer::hud);
  Stack overlay;
  actions.attach(overlay);
  overlay.push(toast);
  deliver(overlay, stack, KeyDown{Key::right});
  for (Stack* each : {&overlay, &stack}) each->update(10ms);
  EXPECT_TRUE(toast.held("right") && play.held("right"));
  deliver(overlay, KeyUp{Key::right});
  EXPECT_FALSE(play.held("right"));
}

TEST(OwnLoop, ProvidingActionsWithoutAttachingStillWorks) {
  Watcher play;
  Actions actions;
  Stack stack;
  stack.provide(actions);
  stack.push(play);
  stack.update(10ms);
  stack.handle(KeyDown{Key::enter});
  stack.update(10ms);
  EXPECT_EQ(play.presses["menu_confirm"], 1);
}

TEST_F(Presses, AMisspeltNameIsReportedOnce) {
  play.when_update = [](const Input& in) { EXPECT_FALSE(in.pressed("jmup")); };
  tick(3);
  EXPECT_EQ(input(play).axis("z"), 0);
  EXPECT_FALSE(input(play, 4).held("jump"));
  EXPECT_THAT(errors, ElementsAre(AllOf(HasSubstr("Watcher asked for the action \"jmup\""),
                                        HasSubstr("jump, fire")),
                                  HasSubstr("axis \"z\""), HasSubstr("player 4")));
  errors.clear();
}

TEST_F(Presses, UnderRandomPlayNothingSticksLeaksOrGoesMissing) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    play.presses.clear();
    play.releases.clear();
    int owed = 0;
    bool down = false;
    for (int step = 0; step < 60; ++step) {
      const auto roll = random() % 10;
      if (roll < 6) {
        down = !down;
        down ? send(KeyDown{Key::space}) : send(KeyUp{Key::space});
        owed += down && stack.size() == 1;
      } else if (roll < 8) {
        tick();
      } else if (roll == 8) {
        send(FocusChanged{false});
      } else if (stack.size() == 2) {
        close();
      } else {
        tick(owed - play.presses["jump"]);
        open(menu);
      }
    }
    if (stack.size() == 2) close();
    send(KeyUp{Key::space});
    tick(owed - play.presses["jump"] + 2);
    EXPECT_EQ(play.presses["jump"], owed) << "seed " << seed;
    EXPECT_EQ(play.releases["jump"], owed) << "seed " << seed;
    EXPECT_FALSE(play.held("jump")) << "seed " << seed;
  }
}

}  // namespace
}  // namespace entracte::test::presses
