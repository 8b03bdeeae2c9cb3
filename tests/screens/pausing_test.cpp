#include "helpers.hpp"

namespace entracte::testing::game::pausing_test {

using screens::Shell;

struct Cutscene : State {
  Cutscene() : State(layer::modal) {}
  void on_enter() override {
    after(*this, 1s, [this] { pop(); });
  }
};

TEST(Pausing, AHeldEscapePausesOnce) {
  Driver game = playing();
  game.down("escape");
  for (int i = 0; i < 5; ++i) {
    game.send(KeyDown{.key = Key::escape, .repeat = true});
    game.wait(20);
    EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  }
}

TEST(Pausing, EscapeClosesADialogInAChildStackButStartPausesOverIt) {
  Driver game = playing();
  child_stack(*game.find<Play>()).push<screens::Confirm>("End the turn?");
  game.script("wait 1\npress pad.start\nexpect Pause\npress pad.start\nexpect Confirm");
  game.press("escape");
  EXPECT_FALSE(game.has("Confirm"));
  EXPECT_FALSE(game.has("Pause"));
  game.press("escape");
  EXPECT_TRUE(game.has("Pause"));
}

struct OwnDialog : State {
  explicit OwnDialog(Layer flags) : State(flags) {}
  void on_update(const Tick& /*tick*/) override {
    if (input(*this).pressed(menu_action::back)) pop();
  }
};

TEST(Pausing, EscapeReachesAModalStateInAChildStackThatHasNoMenuButPausesAPhase) {
  Driver game = playing();
  ChildStack& phases = child_stack(*game.find<Play>());
  phases.push<OwnDialog>(layer::screen);
  phases.push<OwnDialog>(layer::modal);
  game.script("wait 1\npress escape\nexpect no Pause");
  EXPECT_EQ(phases.size(), 1U);
  game.script("press escape\nexpect Pause");
  EXPECT_EQ(phases.size(), 1U);
}

TEST(Pausing, ALetterThatIsBoundToPauseIsTypedWhileAFieldHasTheKeyboard) {
  Driver game = playing();
  game.use<Actions>().rebind(menu_action::pause, Key::p);
  child_stack(*game.find<Play>()).push<screens::NameEntry>();
  game.script("wait 1\npress p\nexpect no Pause\npress escape\nexpect no NameEntry");
  game.script("press p\nexpect Pause");
}

TEST(Pausing, TwoPressesInOneFrameOpenAndClose) {
  Driver game = playing();
  for (int i = 0; i < 2; ++i) {
    game.send(KeyDown{.key = Key::escape});
    game.send(KeyUp{.key = Key::escape});
  }
  game.wait();
  EXPECT_THAT(game.trace(), Contains(HasSubstr("enter Pause")).Times(1));
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(Pausing, LosingTheFocusPausesOnceAndOnlyThePlayerResumes) {
  Driver game = playing();
  game.script("focus off\nfocus on\nfocus off\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  game.script("press escape\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(Pausing, LosingTheFocusInAMenuLeavesTheNextGameAlone) {
  Driver game = start();
  game.script("focus off\nexpect Title\npress enter\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(Pausing, LosingTheFocusUnderACutscenePausesWhenItEnds) {
  Driver game = playing();
  game.find<Play>()->push<Cutscene>();
  game.script("focus off\nexpect Cutscene\nwait 2s");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
}

TEST(Pausing, TheKeyWorksUnderAStateThatPlayHasPushedEachTime) {
  for (const std::string key : {"escape", "pad.start"}) {
    Driver game = playing();
    game.find<Play>()->push<Cutscene>();
    for (int round = 0; round < 2; ++round) {
      game.press(key);
      game.wait(2s);
      ASSERT_THAT(game.states(), ElementsAre("Play", "Cutscene", "Pause"));
      game.choose("Options");
      game.press("pad.start");
      ASSERT_THAT(game.states(), ElementsAre("Play", "Cutscene", "Pause", "Options"));
      game.press("escape");
      game.press(key);
      ASSERT_THAT(game.states(), ElementsAre("Play", "Cutscene"));
    }
  }
}

struct OwnInventory : State {
  void on_event(Event& event) override {
    if (!input(*this).pressed(menu_action::back, event)) return;
    if (--open_pages > 0) return event.consume();
    pop();
  }
  int open_pages = 2;
};

TEST(Pausing, APushedStateThatHasAUseForEscapeKeepsIt) {
  Driver game = playing();
  game.find<Play>()->push<OwnInventory>();
  game.script("wait 1\npress escape\nwait 1s\nexpect OwnInventory\npress escape\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("Play"));

  game.find<Play>()->push<screens::Confirm>("Buy it?");
  game.script("wait 1\npress pad.start\nexpect Pause\npress escape\npress escape\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("Play"));

  // This one asks only in its update, which in slow motion is several ticks away.
  for (const double scale : {1.0, 0.125}) {
    game.use<Time>().set_scale(scale);
    game.find<Play>()->push<OwnDialog>(layer::screen);
    game.script("wait 1\npress escape\nwait 1s");
    EXPECT_THAT(game.states(), ElementsAre("Play"));
  }
}

TEST(Pausing, TheTouchButtonAndTheCallWorkUnderAPushedStateToo) {
  Driver game = playing();
  game.find<Play>()->push<OwnDialog>(layer::screen);
  tap(game, {100, 100});
  tap(game, {620, 20});
  EXPECT_THAT(game.states(), ElementsAre("Play", "OwnDialog", "Pause"));
  game.choose("Resume");
  game.use<Shell>().pause();
  game.wait(2);
  EXPECT_THAT(game.states(), ElementsAre("Play", "OwnDialog", "Pause"));
}

TEST(Pausing, OnlyAGamepadInUsePausesWhenItGoes) {
  Driver game = playing();
  game.send(PadConnected{.pad = 0});
  game.send(PadConnected{.pad = 1});
  game.send(PadDown{PadButton::north, 0});
  game.send(PadDisconnected{1});
  game.wait();
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  game.send(PadDisconnected{0});
  game.wait(30);
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  EXPECT_TRUE(game.shows("Gamepad disconnected"));
}

TEST(Pausing, TheGameCanTakeItIntoItsOwnHands) {
  Driver game = playing({.pause_key = false, .auto_pause = false});
  game.script("press escape\nfocus off\nwait 5");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  game.use<Shell>().pause();
  game.use<Shell>().pause();
  game.wait(2);
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  game.use<Shell>().pause();
  game.script("press escape\nwait 5");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(Pausing, AskingUnderTheGamesOwnPauseMenuDoesNotOpenItAgain) {
  Driver game = playing({.replace = {.pause = [] { return std::make_unique<Cutscene>(); }}});
  for (int round = 0; round < 2; ++round) {
    game.use<Shell>().pause();
    game.wait(2);
    EXPECT_THAT(game.states(), ElementsAre("Play", "Cutscene"));
    game.use<Shell>().pause();
    game.wait(90);
    EXPECT_THAT(game.states(), ElementsAre("Play"));
  }
}

TEST(Pausing, WhileTheNextLevelLoadsTheMenuOpensAndStays) {
  for (const int ticks : {1, 60}) {
    Driver game = playing();
    game.use<Loads>().wanted = true;
    game.find<Play>()->change<Play>(1);
    game.wait(ticks);
    ASSERT_EQ(game.has("Loading"), ticks == 60);
    game.script("press escape\nwait 1s\nexpect Pause");
    game.use<Loads>().released = true;
    game.wait(1s);
    EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
    game.script("press escape\nwait 2");
    ASSERT_THAT(game.states(), ElementsAre("Play"));
    EXPECT_EQ(game.find<Play>()->level, 1);
  }
}

TEST(Pausing, WhileAHeldLevelFadesInTheMenuOpensAndStays) {
  Driver game = playing();
  game.find<Play>()->change<Play>(1).with(Transition(1s).held());
  game.script("wait 5\npress escape\nwait 3s");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  EXPECT_EQ(game.find<Play>()->updates, 0U);
}

TEST(Pausing, AGameThatLoadsWhileThePlayerIsAwayStartsPaused) {
  Driver game = start();
  game.use<Loads>().wanted = true;
  game.script("press enter\nuntil Loading\nfocus off");
  game.use<Loads>().released = true;
  game.wait(1s);
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
}

TEST(Pausing, ATouchScreenGetsAButton) {
  Driver game = playing();
  game.click(620, 20);
  tap(game, {100, 100});
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  tap(game, {620, 20});
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
}

TEST(Pausing, TheMenuRunsAtFullSpeedAndSlowMotionGoesOnAfterIt) {
  Driver game = playing();
  game.use<Time>().set_scale(0.25);
  game.script("press escape\nwait 5");
  EXPECT_EQ(game.use<Time>().scale(), 1);
  game.script("press escape\nwait 5");
  EXPECT_EQ(game.use<Time>().scale(), 0.25);
}

TEST(Pausing, APauseTakesNothingFromATimedSlowMotion) {
  Driver game = playing();
  const std::uint64_t before = game.find<Play>()->updates;
  game.use<Time>().set_scale(0, 1s);
  game.script("wait 30\npress escape\nwait 120\ndown escape\nwait 30");
  EXPECT_EQ(game.find<Play>()->updates, before);
  game.wait(10);
  EXPECT_EQ(game.find<Play>()->updates, before + 10);
}

TEST(Pausing, AScaleThatIsSetUnderTheMenuWaitsForTheGame) {
  Driver game = playing();
  game.press("escape");
  game.use<Time>().set_scale(0.5);
  game.wait();
  EXPECT_EQ(game.use<Time>().scale(), 1);
  game.press("escape");
  EXPECT_EQ(game.use<Time>().scale(), 0.5);
}

TEST(Pausing, TheNextGameGetsNoneOfATimedSlowMotion) {
  Driver game = playing();
  game.use<Time>().set_scale(0.5);
  game.use<Time>().set_scale(0.25, 60s);
  finish(game, {});
  EXPECT_EQ(game.use<Time>().scale(), 1);
  game.choose("Retry");
  game.wait(2);
  EXPECT_EQ(game.use<Time>().scale(), 0.5);
}

class Autosave : public ::testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(On, Autosave,
                         ::testing::Values("pause", "close", "quit", "suspend", "terminate"),
                         [](const auto& tested) { return tested.param; });

TEST_P(Autosave, AContinuedGameWaitsUnderThePauseMenuAndPlaysOnAsIfItHadNeverStopped) {
  const ScratchDir folder;
  {
    Driver game = playing(config(), in(folder));
    game.use<Shell>().reach_level(2);
    game.wait(50);
    const std::string_view cause = GetParam();
    if (cause == "pause") game.send(KeyDown{.key = Key::escape});
    if (cause == "close") game.send(CloseRequested{});
    if (cause == "quit") game.find<Play>()->quit();
    if (cause == "suspend") game.send(Suspending{});
    if (cause == "terminate") game.send(Terminating{});
    game.wait();
    ASSERT_TRUE(game.use<Shell>().can_continue());
  }
  Driver game = start(config(), {.seed = 99, .data_dir = folder.path().string()});
  EXPECT_TRUE(game.shows("Fog bank"));
  game.script("press enter\nwait 1s");
  ASSERT_THAT(game.states(), ElementsAre("Play", "Pause"));
  EXPECT_GE(game.find<Play>()->updates, 50U);
  game.press("escape");
  game.until([&] { return game.find<Play>()->updates == 200; });

  Driver unbroken = playing();
  unbroken.until([&] { return unbroken.find<Play>()->updates == 200; });
  EXPECT_EQ(game.find<Play>()->hash, unbroken.find<Play>()->hash);

  game.script("press escape\nchoose Restart\nchoose Yes");
  EXPECT_EQ(game.find<Play>()->level, 2);
}

TEST(Continue, AFinishedGameLeavesNothing) {
  const ScratchDir folder;
  {
    Driver game = playing(config(), in(folder));
    game.script("press escape\npress escape");
    game.use<Shell>().finish(*game.find<Play>(), {});
    game.close();
  }
  EXPECT_FALSE(start(config(), in(folder)).shows("Continue"));
}

struct LastTurn : State, Saveable {
  static constexpr SavedAs saved_as{"LastTurn"};
  void fields(Archive& /*archive*/) override {}
  void on_enter() override {
    if (restored()) use<Shell>().finish(*this, {});
  }
};

TEST(Continue, AGameThatFinishesOnEnteringGetsNoPauseMenu) {
  Driver game(
      program<screens::Title>(options([](Stack& stack) { screens::add_shell<LastTurn>(stack); })));
  game.script("choose Play\npress escape\nchoose \"Quit to title\"\nchoose Continue\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("GameOver"));
}

TEST(Continue, TheGameAndItsPauseMenuComeInByTheTransitionOfPlay) {
  Driver game = playing({.transitions = {.play = fade(1s, rgb(0x00ff00))}});
  game.script("press escape\nchoose \"Quit to title\"\nwait 2s\nchoose Continue\nwait 28");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  const Color middle = game.picture().pixel(320, 180);
  EXPECT_GT(middle.g, middle.r + 200);
  game.wait(33);
  EXPECT_FALSE(transition_progress(game.stack()));
}

TEST(Continue, QuittingFromTheTitleKeepsTheSave) {
  const ScratchDir folder;
  playing(config(), in(folder)).script("press escape\nchoose \"Quit to title\"\nchoose Quit");
  EXPECT_TRUE(start(config(), in(folder)).shows("Continue"));
}

TEST(Continue, ADamagedSaveIsExplainedAndLeftAlone) {
  const ScratchDir folder;
  playing(config(), in(folder)).close();
  std::filesystem::path save;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
    if (entry.path().stem() == "autosave") save = entry.path();
  }
  ASSERT_FALSE(save.empty());
  const std::string damaged = read_text(save).substr(0, 30);
  write_text(save, damaged);
  {
    Driver game = start(config(), in(folder));
    game.choose("Continue");
    EXPECT_THAT(game.states(), ElementsAre("Title", "Message"));
    EXPECT_TRUE(game.shows("autosave"));
  }
  EXPECT_EQ(read_text(save), damaged);
}

TEST(Continue, AnEmptyNameTurnsItOff) {
  Driver game = playing({.autosave = ""});
  game.script("press escape\nchoose \"Quit to title\"");
  EXPECT_FALSE(game.shows("Continue"));
  EXPECT_THAT(game.use<Saves>().names(), IsEmpty());
}

}  // namespace entracte::testing::game::pausing_test
