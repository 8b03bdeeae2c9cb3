#include <csignal>

#include "helpers.hpp"
#include "quest.hpp"

namespace entracte::testing::game::run_test {

using quest::Duo;
using quest::Fault;
using quest::Guarding;
using quest::Quest;
using quest::World;
using screens::Shell;

class TheRun : public ::testing::Test {
 protected:
  void start_again() {
    game.reset();
    game.emplace(quest::start(world, folder.path().string()));
  }
  Quest& begin(const char* item = "Play") {
    start_again();
    game->choose(item);
    return next_quest(0);
  }
  Quest& next_quest(int level) {
    game->until([&] { return game->find<Quest>() && play().built_from == level; });
    game->wait();
    return play();
  }
  Quest& continued() {
    start_again();
    game->choose("Continue");
    return play();
  }
  Quest& play() {
    if (!game->find<Quest>()) throw std::logic_error("the top is " + game->states().back());
    return *game->find<Quest>();
  }
  /// Goes on with a copy of the data folder, as it is while the game runs.
  void crash() {
    game->wait();
    const ScratchDir copy;
    std::filesystem::remove(copy.path());
    std::filesystem::copy(folder.path(), copy.path(), std::filesystem::copy_options::recursive);
    game.reset();
    std::filesystem::remove_all(folder.path());
    std::filesystem::rename(copy.path(), folder.path());
    start_again();
  }
  void finish(Guarding guarding) {
    world.guarding = guarding;
    game->use<Shell>().finish(play(), {.score = 70});
    game->wait();
    world.guarding = Guarding::allows;
  }
  std::vector<Score> scores() { return game->use<Scores>().list(); }

  World world;
  ScratchDir folder;
  std::optional<Driver> game;
};

TEST_F(TheRun, ACrashCostsOnlyTheLevelInHand) {
  for (const int level : {1, 2}) {
    (level == 1 ? begin() : play()).next_level(level == 2);
    next_quest(level);
  }
  crash();
  EXPECT_EQ(continued().built_from, 2);
  EXPECT_EQ(play().progress.level, 2);
}

TEST_F(TheRun, NeitherALoadNorACutsceneReplacesTheSave) {
  begin();
  for (const bool by_cutscene : {false, true}) {
    play().next_level(by_cutscene);
    game->script("wait 1\nsuspend\nclose");
    EXPECT_TRUE(continued().can_go_on());
    EXPECT_EQ(play().built_from, 0);
    game->choose("Resume");
  }
}

TEST_F(TheRun, AGapBetweenPhasesDoesNotReplaceTheSave) {
  begin();
  game->until([&] { return child_stack(play()).size() == 0; });
  game->close();
  EXPECT_TRUE(continued().can_go_on());
}

TEST_F(TheRun, AnExceptionDoesNotReplaceTheSaveOrASlot) {
  begin();
  ASSERT_TRUE(game->use<Saves>().save("slot"));
  world.throw_in_update = true;
  EXPECT_THROW(game->wait(), std::runtime_error);
  EXPECT_THAT(game->use<Saves>().save("slot").error, HasSubstr("an exception"));
  EXPECT_TRUE(game->use<Saves>().save("bug report"));
  EXPECT_TRUE(continued().can_go_on());
}

TEST_F(TheRun, ContinueRestartAndRetryConstructWhatWasPlayed) {
  begin("Two players").next_level(false);
  next_quest(1);
  EXPECT_EQ(continued().built_from, 1);
  const int run = play().progress.run;
  game->script("expect paused Duo\nchoose Restart\nchoose Yes\nwait 10\nexpect Duo");
  EXPECT_NE(play().progress.run, run);
  EXPECT_EQ(play().built_from, 1);
  finish(Guarding::allows);
  game->script("choose Retry\nuntil Duo");
  EXPECT_EQ(play().built_from, 1);
}

TEST_F(TheRun, ASlotOfTheGamesOwnBringsItsLevelAndItsState) {
  begin("Two players").next_level(false);
  next_quest(1);
  ASSERT_TRUE(game->use<Saves>().save("slot", "The docks"));
  start_again();
  game->script("choose Play\nchoose Yes\nuntil Solo");
  ASSERT_TRUE(game->use<Saves>().restore("slot"));
  game->wait();
  EXPECT_EQ(play().built_from, 1);
  game->script("press escape\nchoose Restart\nchoose Yes\nwait 10\nexpect Duo");
  EXPECT_FALSE(play().restored());
  EXPECT_EQ(play().built_from, 1);
}

TEST_F(TheRun, ASlotThatIsRestoredFromTheTitleSavesItsNextLevel) {
  begin();
  ASSERT_TRUE(game->use<Saves>().save("slot"));
  start_again();
  ASSERT_TRUE(game->use<Saves>().restore("slot"));
  next_quest(0).next_level(false);
  next_quest(1);
  crash();
  EXPECT_EQ(continued().built_from, 1);
}

TEST_F(TheRun, AFailedRestoreIsToldAndLeavesTheSave) {
  begin().enter_dungeon();
  game->until("Dungeon");
  start_again();
  const std::string before = read_text(folder / "saves/autosave.save");
  for (const Fault fault : {Fault::quest_load, Fault::dungeon_load, Fault::dungeon_fails}) {
    world.fault = fault;
    world.guarding = Guarding::refuses;  // The half that has entered cannot insist on staying.
    game->choose("Continue");
    EXPECT_THAT(game->states(), ElementsAre("Title", "Message"));
    EXPECT_TRUE(game->shows("is missing"));
    game->choose("OK");
  }
  world.fault = Fault::dungeon_throws;
  EXPECT_THROW(game->choose("Continue"), std::runtime_error);
  game.reset();
  EXPECT_EQ(read_text(folder / "saves/autosave.save"), before);

  world.fault = Fault::none;
  continued();
  EXPECT_THAT(game->states(), ElementsAre("Solo", "Dungeon", "Pause"));
}

TEST_F(TheRun, ANewGameThatDoesNotLoadLeavesTheOldOne) {
  const int run = begin().progress.run;
  start_again();
  world.fault = Fault::quest_load;
  game->script("choose Play\nchoose Yes\nuntil Loading\nchoose Cancel");
  world.fault = Fault::none;
  EXPECT_EQ(continued().progress.run, run);
}

TEST_F(TheRun, ARunThatTheGameBeginsByItselfIsAskedAboutToo) {
  const int run = begin().progress.run;
  for (const char* answer :
       {"close", "suspend\nclose", "press enter\nexpect Title", "choose Yes"}) {
    EXPECT_EQ(continued().progress.run, run);
    start_again();
    game->stack().change_all<Duo>(0);
    game->until("Confirm");
    game->script(answer);
  }
  crash();
  EXPECT_NE(continued().progress.run, run);
  EXPECT_TRUE(game->has("Duo"));
}

TEST_F(TheRun, AfterARefusedFinishItPausesAndSaves) {
  begin();
  finish(Guarding::asks);
  EXPECT_THAT(scores(), IsEmpty());
  game->choose("No");
  game->until([&] { return play().progress.steps > 20 && play().can_go_on(); });
  game->script("press escape\nexpect Pause");
  const int steps = play().progress.steps;
  crash();
  EXPECT_EQ(continued().progress.steps, steps);
  EXPECT_THAT(scores(), IsEmpty());
}

TEST_F(TheRun, ACrashAtNameEntryCostsOnlyTheName) {
  begin();
  finish(Guarding::asks);
  game->script("choose Yes\nchoose \"Enter name\"\ntext \"Zoë\"");
  crash();
  EXPECT_FALSE(game->shows("Continue"));
  EXPECT_THAT(scores(), ElementsAre(Score{"Player", 70, "2000-01-01"}));
}

TEST_F(TheRun, TheNameGoesToTheNewerOfTwoEqualScores) {
  begin();
  finish(Guarding::allows);
  game->script("choose Retry\nuntil Solo");
  finish(Guarding::allows);
  game->script("choose \"Enter name\"\ntext \"Zoë\"\npress enter");
  start_again();
  EXPECT_THAT(scores(),
              ElementsAre(Score{"Player", 70, "2000-01-01"}, Score{"Zoë", 70, "2000-01-01"}));
}

TEST(Asking, PlayALevelAndRestartAskAndAHastyPressLosesNothing) {
  Driver game = playing();
  game.find<Play>()->shots = 7;
  game.script("press escape\nchoose Restart\nexpect Confirm\npress enter\nexpect Pause");
  game.script("choose \"Quit to title\"\nchoose Play\nexpect Confirm\npress enter\nexpect Title");
  game.script("choose Levels\nchoose Harbour\nexpect Confirm\npress enter\npress escape");
  game.choose("Continue");
  EXPECT_EQ(game.find<Play>()->shots, 7);
}

/// Its level is in no field, so it tells what the constructor got.
struct Stage : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  explicit Stage(int number) : level(number) {}
  void fields(Archive& archive) override { archive("shots", shots); }
  int level;
  int shots = 0;
};

Driver stages(const DriverOptions& driver = {}) {
  const auto add = [](Stack& stack) { screens::add_shell<Stage>(stack, config()); };
  return Driver(program<screens::Title>(options(add)), driver);
}

TEST(Continue, AnAutosaveOfTheFirstReleaseGivesItsLevel) {
  const ScratchDir folder;
  std::filesystem::create_directory(folder / "saves");
  std::filesystem::copy(test_file("screens/samples/autosave-0.1.0.save"),
                        folder / "saves/autosave.save");
  Driver game = stages(in(folder));
  game.script("expect text \"Fog bank\"\nchoose Continue");
  EXPECT_EQ(game.find<Stage>()->level, 2);
  EXPECT_EQ(game.find<Stage>()->shots, 17);
  game.script("choose Restart\nchoose Yes");
  EXPECT_EQ(game.find<Stage>()->level, 2);
}

TEST(Continue, ALevelThatWasReachedBeginsWhenPlayGoesOnButNotUnderAShop) {
  for (const bool shop : {false, true}) {
    Driver game = stages();
    game.script("choose Play\nwait 5");
    game.use<Shell>().reach_level(1);
    if (shop) game.find<Stage>()->push<screens::Message>("Shop");
    game.wait();
    game.use<Shell>().continue_game(*game.stack().top());
    game.wait();
    ASSERT_TRUE(game.find<Stage>()->restored());
    EXPECT_EQ(game.find<Stage>()->level, shop ? 0 : 1);
    game.script("choose Restart\nchoose Yes");
    EXPECT_EQ(game.find<Stage>()->level, 1);
  }
}

#ifndef _WIN32
TEST(Continue, AClosedTerminalThatHangsUpTwiceStillSaves) {
  const ScratchDir folder;
  const std::string path = folder.path().string();
  const auto usual = std::signal(SIGHUP, SIG_DFL);
  {
    const auto add = [](Stack& stack) { screens::add_shell<Stage>(stack, config()); };
    const std::array arguments{"game", "--headless", "--data-dir", path.c_str()};
    Host runner(program<screens::Title>(options(add)), 4, arguments.data());
    ASSERT_TRUE(runner.frame());
    runner.stack()->use<Shell>().start(*runner.stack()->top());
    ASSERT_TRUE(runner.frame());
    runner.stack()->find<Stage>()->shots = 9;
    std::raise(SIGHUP);
    std::raise(SIGHUP);
    EXPECT_FALSE(runner.frame());
  }
  std::signal(SIGHUP, usual);
  Driver game = stages(in(folder));
  game.choose("Continue");
  EXPECT_EQ(game.find<Stage>()->shots, 9);
}
#endif

struct Boss : State {
  explicit Boss(const char* /*name*/) {}
};

TEST(Restart, GoesBackToTheLastStateThatTheShellCanConstruct) {
  Driver game(program<screens::Title>(
      options([](Stack& stack) { screens::add_shell<Stage, Boss>(stack); })));
  game.choose("Play");
  game.find<Stage>()->change<Boss>("Kraken");
  game.script("press escape\nchoose Restart\nchoose Yes\nexpect Stage");
}

}  // namespace entracte::testing::game::run_test
