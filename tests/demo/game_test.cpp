#include <gmock/gmock.h>

#include "art/brush.hpp"
#include "demo/player.hpp"
#include "game/acts.hpp"
#include "support/paths.hpp"

namespace limelight::game_test {

using entracte::testing::ScratchDir;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::EndsWith;

TEST(Demo, LeftAloneItGoesFromTheIntroToTheTitleAndFromPlayToGameOver) {
  Player game;
  EXPECT_THAT(game.states(), ElementsAre("Intro"));
  game.start_game();
  game.until("GameOver", 600s);
  game.press("escape");
  game.until("Title");
  EXPECT_FALSE(game.shows("Continue"));
}

TEST(Demo, EnterOnTheTitleStartsPlayAtOnce) {
  Player game;
  game.until("Title");
  game.press("enter");
  EXPECT_TRUE(game.is_running("Play"));
}

TEST(Demo, EscapeFreezesTheWorldUnderAMenuAndThawsIt) {
  Player game;
  game.start_game();
  game.play(Device::keyboard, 200);
  game.press("escape");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  const World frozen = game.world();
  game.wait(2s);
  EXPECT_EQ(game.world(), frozen);
  game.press("escape");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  EXPECT_GT(game.world().tick, frozen.tick);
}

TEST(Demo, TheMouseAloneCanPause) {
  Player game;
  game.start_game();
  game.press("mouse.right");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
}

TEST(Demo, TheButtonThatClosesAMenuDoesNotServe) {
  Player game;
  game.until("Title");
  game.press("pad.south");
  game.until("Play");
  game.press("pad.start");
  game.until("Pause");
  game.press("pad.south");
  game.until("Play");
  game.wait(10);
  EXPECT_EQ(game.world().phase, Phase::serve);
  game.press("pad.south");
  EXPECT_EQ(game.world().phase, Phase::rally);
}

TEST(Demo, AnyFinishedGameEarnsAPlaceUnderTheTypedNameUntilTenAreTaken) {
  Player game;
  for (int place = 0; place < 9; ++place) game.use<entracte::Scores>().add("Star", 1000000);
  game.start_game();
  game.until("GameOver", 600s);
  game.press("enter");
  game.until("NameEntry");
  game.text("Zoë 游戏 No. 1 and more");
  game.press("enter");
  game.until("HighScores");
  EXPECT_THAT(game.texts(), Contains("Zoë 游戏 No. 1"));

  game.use<entracte::Scores>().add("Star", 1000000);
  game.press("escape");
  game.start_game();
  game.until("GameOver", 600s);
  EXPECT_TRUE(game.shows("Retry"));
  EXPECT_FALSE(game.shows("Enter name"));
}

TEST(Demo, TheCurtainStaysClosedBehindTheName) {
  Player game;
  game.start_game();
  game.script("until GameOver 600s\nwait 2s\npress enter\nuntil NameEntry\nwait 15");
  EXPECT_NE(game.picture().pixel(600, 120), ink::night);
}

class DemoPlayedBy : public ::testing::TestWithParam<Device> {};

TEST_P(DemoPlayedBy, TheFirstActCanBeWonAndTheSecondLoadsBehindALoadingScreen) {
  Player game({.load_ticks = 60});
  game.start_game();
  game.play(GetParam());
  ASSERT_TRUE(game.is_running("Interval"));
  const limelight::Run before = game.world().run;
  game.wait(30);
  game.press(GetParam() == Device::gamepad ? "pad.south" : "enter");
  game.until("Loading");
  game.until([&] { return game.world().run.act == 1; });
  EXPECT_EQ(game.world().run.score, before.score);
  EXPECT_EQ(game.world().run.lives, before.lives + 1);
}

INSTANTIATE_TEST_SUITE_P(, DemoPlayedBy,
                         ::testing::Values(Device::keyboard, Device::mouse, Device::gamepad));

TEST(Demo, FiveActsEndInVictoryAndUnlockEveryLevel) {
  Player game;
  game.start_game();
  for (int act = 1; act < act_count; ++act) {
    game.play(Device::mouse);
    game.choose("A longer paddle");
    game.until([&] { return game.world().run.act == act && game.is_running("Play"); });
    EXPECT_EQ(game.world().run.paddle_gifts, act);
  }
  game.play(Device::mouse);
  game.until("Victory");
  game.press("escape");
  game.until("Title");
  game.choose("Levels");
  game.choose("The Phantom");
  game.until("Play");
  EXPECT_EQ(game.world().run, limelight::Run{.act = act_count - 1});
}

TEST(Demo, TheIntervalAsksBeforeItIsSkippedAndEndsByItself) {
  Player game;
  game.start_game();
  game.play(Device::mouse);
  const int lives = game.world().run.lives;
  game.press("escape");
  game.until("Confirm");
  game.choose("No");
  game.until("Interval");
  game.until([&] { return game.world().run.act == 1; }, 31s);
  EXPECT_EQ(game.world().run.lives, lives + 1);
}

TEST(Demo, AContinuedGamePlaysOnExactly) {
  const ScratchDir folder;
  const std::string data = (folder / "data").string();
  const auto play_and_pause = [](Player& game) {
    game.start_game();
    game.play(Device::keyboard, 700);
    game.press("escape");
    game.until("Pause");
  };
  const auto play_on = [](Player& game) {
    game.press("escape");
    game.until("Play");
    game.play(Device::keyboard, 600);
  };

  Player unbroken;
  play_and_pause(unbroken);
  {
    Player first({.data_dir = data});
    play_and_pause(first);
    first.close();
    EXPECT_FALSE(first.running());
  }
  Player second({.seed = 99, .data_dir = data});
  second.until("Title");
  second.wait(3s);
  second.choose("Continue");
  second.until("Pause");
  EXPECT_EQ(second.world(), unbroken.world());

  play_on(unbroken);
  play_on(second);
  EXPECT_GT(second.world().run.score, 0);
  EXPECT_EQ(second.world(), unbroken.world());
  const std::string picture = (folder / "unbroken.png").string();
  unbroken.screenshot(picture);
  const entracte::Comparison same = second.matches(picture, {.channel = 0});
  EXPECT_TRUE(same) << same.message;
}

TEST(Demo, ClosingTheWindowInTheIntervalKeepsTheGift) {
  const ScratchDir folder;
  {
    Player game({.data_dir = folder.path().string()});
    game.start_game();
    game.play(Device::mouse);
    ASSERT_TRUE(game.is_running("Interval"));
    game.close();
    EXPECT_FALSE(game.running());
  }
  Player game({.data_dir = folder.path().string()});
  game.until("Title");
  game.choose("Continue");
  game.until("Pause");
  game.choose("Resume");
  game.until("Interval");
  game.choose("A longer-lasting beam");
  game.until([&] { return game.world().run.beam_gifts == 1; });
}

TEST(Demo, RestartBeginsTheActAfresh) {
  Player game;
  game.start_game();
  game.play(Device::mouse, 400);
  ASSERT_GT(game.world().run.score, 0);
  game.press("escape");
  game.choose("Restart");
  game.choose("Yes");
  game.until("Play");
  EXPECT_THAT(game.trace(), Contains(EndsWith("exit Play")));
  EXPECT_EQ(game.world().run, limelight::Run{});
}

}  // namespace limelight::game_test
