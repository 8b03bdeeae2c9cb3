#include "helpers.hpp"

namespace entracte::testing::game::shell_test {

using screens::Shell;

class ShellFlow : public EachDevice {};
ON_EACH_DEVICE(ShellFlow);

TEST_P(ShellFlow, EachItemOfTheTitleOpensItsScreenAndBackReturns) {
  Driver game = start();
  for (const char* screen : {"LevelSelect", "HighScores", "Options", "Credits"}) {
    press(game, &Controls::down);
    press(game, &Controls::confirm);
    EXPECT_THAT(game.states(), ElementsAre("Title", screen));
    press(game, &Controls::back);
    EXPECT_THAT(game.states(), ElementsAre("Title"));
  }
  press(game, &Controls::back);
  EXPECT_TRUE(game.running());
  press(game, &Controls::down);
  press(game, &Controls::confirm);
  EXPECT_FALSE(game.running());
  EXPECT_EQ(game.exit_code(), 0);
}

TEST_P(ShellFlow, OnePressPausesAndOneResumesEvenDuringTheFadeIn) {
  Driver game = start();
  press(game, &Controls::confirm);
  ASSERT_TRUE(game.is_running("Play"));
  ASSERT_TRUE(transition_progress(game.stack()));
  press(game, &Controls::pause);
  game.wait(2s);
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  press(game, &Controls::pause);
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST_P(ShellFlow, TheConfirmThatClosesAMenuDoesNotFire) {
  Driver game = start();
  press(game, &Controls::confirm);
  press(game, &Controls::pause);
  press(game, &Controls::confirm);
  game.wait(5);
  EXPECT_EQ(game.find<Play>()->shots, 0);
  press(game, &Controls::confirm);
  EXPECT_EQ(game.find<Play>()->shots, 1);
}

TEST_P(ShellFlow, ThePauseMenuRestartsOpensOptionsAndQuitsToTheTitle) {
  Driver game = playing();
  game.use<Shell>().reach_level(1);
  game.find<Play>()->shots = 7;
  press(game, &Controls::pause);
  press(game, &Controls::down);
  press(game, &Controls::confirm);
  ASSERT_THAT(game.states(), ElementsAre("Play", "Pause", "Confirm"));
  press(game, &Controls::left);
  press(game, &Controls::confirm);
  ASSERT_THAT(game.states(), ElementsAre("Play"));
  EXPECT_EQ(game.find<Play>()->shots, 0);
  EXPECT_EQ(game.find<Play>()->level, 1);

  press(game, &Controls::pause);
  press(game, &Controls::down, 2);
  press(game, &Controls::confirm);
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause", "Options"));
  press(game, &Controls::back);
  press(game, &Controls::down);
  press(game, &Controls::confirm);
  EXPECT_THAT(game.states(), ElementsAre("Title"));
}

TEST_P(ShellFlow, ConfirmLeadsFromGameOverThroughTheNameAndTheTableToTheTitle) {
  Driver game = playing();
  finish(game, {.score = 7});
  EXPECT_THAT(game.states(), ElementsAre("GameOver"));
  press(game, &Controls::confirm);
  EXPECT_TRUE(game.is_running("NameEntry"));
  press(game, &Controls::confirm);
  EXPECT_TRUE(game.is_running("HighScores"));
  EXPECT_THAT(game.use<Scores>().list(), ElementsAre(Score{"Player", 7, "2000-01-01"}));
  press(game, &Controls::confirm);
  EXPECT_THAT(game.states(), ElementsAre("Title"));
}

TEST(Shell, TheTraceBeginsWithTheIntroWhichEndsByItself) {
  Driver game = start({.splash = {{.text = "One", .duration = 1s}}});
  game.until("Title", 2s);
  EXPECT_THAT(game.trace(),
              ElementsAre("0 enter Intro", HasSubstr("exit Intro"), HasSubstr("enter Title")));
}

TEST(Shell, TheTitleLeavesOutWhatTheGameLacksAndHasItsOwnItems) {
  Driver game = start({.scores = {}, .title_items = {{"Shop", [](State& from) { from.quit(4); }}}});
  for (const char* label : {"Continue", "Levels", "High scores", "Credits"}) {
    EXPECT_FALSE(game.shows(label)) << label;
  }
  game.choose("Shop");
  EXPECT_EQ(game.exit_code(), 4);
}

TEST(Shell, StartingWithoutAShellSaysWhatToDo) {
  Driver game = bare();
  game.stack().push<screens::Title>();
  EXPECT_THAT([&] { game.wait(); }, ::testing::ThrowsMessage<DriverError>(HasSubstr("add_shell")));
}

TEST(Shell, LevelsThatWereReachedStayUnlocked) {
  const ScratchDir folder;
  {
    Driver game = playing(config(), in(folder));
    game.use<Shell>().reach_level(1);
    game.wait(30);
    EXPECT_TRUE(game.shows("Unlocked: Reef"));
  }
  Driver game = start(config(), in(folder));
  EXPECT_FALSE(game.use<Shell>().is_unlocked(2));
  game.choose("Levels");
  game.choose("Reef");
  game.choose("Yes");
  ASSERT_THAT(game.states(), ElementsAre("Play"));
  EXPECT_EQ(game.find<Play>()->level, 1);
}

TEST(Shell, TheNameIsSuggestedNextTimeAndTheResultsTableOpens) {
  Driver game = playing();
  finish(game, {.won = true, .score = 67'250, .table = 1});
  EXPECT_THAT(game.states(), ElementsAre("Victory"));
  EXPECT_TRUE(game.shows("1:07.25"));
  game.script("press enter\ntext \"Zoë\"\npress enter\nexpect HighScores\nexpect text \"1:07.25\"");
  game.press("escape");
  game.choose("Play");
  finish(game, {.score = 5});
  game.press("enter");
  EXPECT_TRUE(game.shows("Zoë"));
}

TEST(Shell, AScoreIsRecordedOnceHoweverThePlayerLeaves) {
  for (const char* way : {"choose Retry", "choose \"Quit to title\"", "press escape", "close",
                          "press enter\nclose", "press enter\npress escape\npress escape"}) {
    const ScratchDir folder;
    {
      Driver game = playing(config(), in(folder));
      finish(game, {.score = 42});
      game.script(way);
    }
    EXPECT_THAT(start(config(), in(folder)).use<Scores>().list(),
                ElementsAre(Score{"Player", 42, "2000-01-01"}))
        << way;
  }
}

TEST(Shell, AScoreIsKeptWhenTheGameStartsAgainWithoutTheShell) {
  Driver game = playing();
  finish(game, {.score = 42});
  game.stack().change_all<Play>(0);
  game.wait(2);
  finish(game, {.score = 7});
  game.press("escape");
  EXPECT_THAT(game.use<Scores>().list(),
              ElementsAre(Score{"Player", 42, "2000-01-01"}, Score{"Player", 7, "2000-01-01"}));
}

TEST(Shell, TheNameThatIsRecordedIsAsShortAsTheOneShown) {
  Driver game = playing({.name_length = 3});
  finish(game, {.score = 1});
  game.script("press enter\npress enter\nexpect HighScores");
  EXPECT_EQ(game.use<Scores>().list().at(0).name, "Pla");
}

TEST(Shell, AScoreThatEarnsNoPlaceAsksForNoName) {
  Driver game = playing();
  for (int i = 0; i < 10; ++i) game.use<Scores>().add("AAA", 100);
  finish(game, {.score = 100});
  EXPECT_FALSE(game.shows("Enter name"));
  game.press("enter");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(Shell, RetryBeginsOnTheLevelReachedButOnTheFirstAfterAWin) {
  Driver game = playing();
  for (const bool won : {false, true}) {
    game.use<Shell>().reach_level(5);
    finish(game, {.won = won});
    game.choose("Retry");
    EXPECT_EQ(game.find<Play>()->level, won ? 0 : 5);
  }
}

TEST(Shell, FinishingTwiceInOneTickEndsOneGame) {
  Driver game = playing();
  game.use<Shell>().finish(*game.find<Play>(), {.won = true, .score = 2});
  finish(game, {.score = 1});
  EXPECT_THAT(game.states(), ElementsAre("Victory"));
}

struct Own : State {
  explicit Own(const char* given) : name(given) { use<Shell>(); }
  Own(const screens::Result& /*result*/, const char* given) : Own(given) {}
  Own(int /*table*/, const char* given) : Own(given) {}
  Own(const LoadStatus& /*loading*/, const char* given) : Own(given) {}
  std::string_view state_name() const override { return name; }
  const char* name;
};

struct OwnName : Returns<std::string> {
  explicit OwnName(std::string given) : suggested(std::move(given)) {}
  void on_enter() override { pop(suggested + " II"); }
  std::string suggested;
};

TEST(Shell, EveryScreenCanBeReplaced) {
  using screens::make;
  Driver game =
      start({.replace = {make<Own>("MyTitle"), make<Own>("MyLevels"), make<Own>("MyLoading"),
                         make<Own>("MyPause"), make<Own>("MyOptions"), make<Own>("MyEnd"),
                         make<OwnName>(), make<Own>("MyScores"), make<Own>("MyCredits")}});
  auto& shell = game.use<Shell>();
  const auto top = [&]() -> State& {
    game.wait();
    return *game.stack().top();
  };
  shell.show_levels(top());
  shell.show_options(top());
  shell.show_credits(top());
  EXPECT_EQ(top().state_name(), "MyCredits");
  EXPECT_THAT(game.states(), ElementsAre("MyTitle", "MyLevels", "MyOptions", "MyCredits"));

  game.use<Loads>().wanted = true;
  shell.start(top());
  game.until("MyLoading");
  game.use<Loads>().released = true;
  game.until("Play");
  game.press("escape");
  EXPECT_THAT(game.states(), ElementsAre("Play", "MyPause"));
  finish(game, {.score = 9});
  EXPECT_THAT(game.states(), ElementsAre("MyEnd"));
  shell.enter_name(top());
  game.wait();
  EXPECT_THAT(game.states(), ElementsAre("MyTitle", "MyScores"));
  EXPECT_EQ(game.use<Scores>().list().at(0).name, "Player II");
}

struct Plain : State {};
struct Boss : State {};

TEST(Shell, APlayWithNoLevelAndNoSaveWorksAndSoDoFurtherPlayStates) {
  Driver game(program<screens::Title>(
      options([](Stack& stack) { screens::add_shell<Plain, Boss>(stack); })));
  game.press("enter");
  game.find<Plain>()->change<Boss>();
  game.press("escape");
  EXPECT_THAT(game.states(), ElementsAre("Boss", "Pause"));
  game.choose("Quit to title");
  EXPECT_FALSE(game.shows("Continue"));
}

}  // namespace entracte::testing::game::shell_test
