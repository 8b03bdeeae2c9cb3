#include "helpers.hpp"

namespace entracte::testing::game::title_test {

using screens::Shell;
using screens::TitleItem;

TEST(TitleMenu, ItemsAreRenamedReorderedAndRemoved) {
  bool pressed = false;
  Driver game = start({.title_menu = {TitleItem::options,
                                      {"Shop", [&](State&) { pressed = true; }},
                                      TitleItem::levels,
                                      {TitleItem::play, "Set sail"}}});
  game.until("Title");
  EXPECT_THAT(game.texts(), ElementsAre("Enter", "Select", "Options", "Shop", "Set sail"));
  game.script("choose Shop\nchoose \"Set sail\"\nexpect Play");
  EXPECT_TRUE(pressed);
}

TEST(HowToPlay, ConfirmTurnsThePagesWhoseTextFollowsTheDevice) {
  Driver game = start(full_config());
  game.script("choose \"How to play\"\nexpect text \"press Space to flash\"");
  game.script("press pad.north\nexpect text \"press A to flash\"");
  game.script(
      "press pad.south\nexpect no text flash\nexpect text Done\npress pad.south\nexpect Title");
}

TEST(Achievements, StepsAddUpOverRunsAndTheGoalToastsOnce) {
  const ScratchDir folder;
  const auto achieve = [](Driver& game, const char* id, int steps) {
    return game.use<Shell>().achieve(*game.stack().top(), id, steps);
  };
  {
    Driver game = start(full_config(), in(folder));
    EXPECT_FALSE(achieve(game, "fleet", 49));
    game.script(
        "choose Achievements\nexpect text \"49 of 50\"\nexpect text \"Hidden achievement\"\nexpect "
        "no text whale");
  }
  Driver game = start(full_config(), in(folder));
  EXPECT_TRUE(achieve(game, "fleet", 5));
  EXPECT_FALSE(achieve(game, "fleet", 5));
  EXPECT_TRUE(achieve(game, "whale", 1));
  game.script("wait 1s\nexpect text \"Achievement: A whole fleet\"");
  game.script(
      "choose Achievements\nexpect text \"2 of 3 unlocked\"\nexpect text \"See the whale.\"");
}

TEST(ResetProgress, AsksAndErasesAllButTheSettings) {
  const ScratchDir folder;
  int resets = 0;
  screens::ShellConfig shell = full_config();
  shell.on_reset = [&] { ++resets; };
  const auto expect_nothing = [](Driver& game) {
    EXPECT_THAT(game.use<Saves>().names(), IsEmpty());
    EXPECT_THAT(game.use<Scores>().list(), IsEmpty());
    EXPECT_EQ(game.use<Shell>().best(0), std::nullopt);
    EXPECT_FALSE(game.use<Shell>().is_unlocked(1));
    EXPECT_EQ(game.use<Unlocks>().progress("achievement.fleet"), 0);
    EXPECT_FALSE(game.shows("Continue"));
    EXPECT_EQ(game.use<Settings>().get(lives), 7);
  };
  {
    Driver game = start(shell, in(folder));
    game.script("choose Play\nchoose Voyage\nwait 1\npress f5");
    game.use<Settings>().set(lives, 7);
    game.use<Scores>().add("Ada", 5);
    game.use<Shell>().achieve(*game.find<Play>(), "fleet", 3);
    complete(game, {.score = 9});
    game.script(
        "choose \"Quit to title\"\nchoose \"Reset progress\"\npress enter\nexpect text Continue");
    EXPECT_EQ(resets, 0);
    game.script("choose \"Reset progress\"\nchoose Yes\nwait 1s");
    EXPECT_EQ(resets, 1);
    expect_nothing(game);
    game.use<Scores>().add("New", 3, {"endless"});
  }
  Driver game = start(shell, in(folder));
  game.until("Title");
  expect_nothing(game);
  EXPECT_EQ(game.use<Scores>().list({"endless"}).size(), 1U);
  for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
    EXPECT_THAT(file.path().string(), Not(HasSubstr(".bad")));
  }
}

struct Attracting : ::testing::Test {
  Attracting() {
    shell.attract = {(folder / "attract.rec").string(), 5s};
    Driver game = start(shell, {.record = shell.attract.recording});
    game.script("wait 1s\nchoose Play\nwait 3s\npress space\nwait 1s");
    in_play = game.picture().pixel(320, 5);
  }

  ScratchDir folder;
  screens::ShellConfig shell = config();
  Color in_play;
};

TEST_F(Attracting, PlaysFromWherePlayBeginsAndTouchesNoFile) {
  Driver game = start(shell);
  game.script("wait 4s\nmove 9 9\nwait 4s\nexpect no Attract\nuntil Attract 2s\nwait 30");
  EXPECT_EQ(game.picture().pixel(320, 5), in_play);
  game.until("Title", 4s);
  EXPECT_FALSE(game.use<Shell>().can_continue());
}

TEST_F(Attracting, AnyPressEndsItAndDoesNothingElse) {
  Driver game = start(shell);
  game.script("until Attract\nwait 30\npress enter\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("Title"));
}

TEST_F(Attracting, AMissingRecordingIsReportedAndTheTitleStays) {
  std::filesystem::remove(shell.attract.recording);
  Driver game = start(shell);
  ::testing::internal::CaptureStderr();
  game.wait(6s);
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), HasSubstr("attract.rec"));
  EXPECT_THAT(game.states(), ElementsAre("Title"));
}

TEST_F(Attracting, LeavesAListenerInPeace) {
  Driver game = start(shell);
  game.use<ui::Look>().set_accessibility({.narration = true});
  game.script("wait 6s\nexpect no Attract");
  EXPECT_THAT(game.states(), ElementsAre("Title"));
}

}  // namespace entracte::testing::game::title_test
