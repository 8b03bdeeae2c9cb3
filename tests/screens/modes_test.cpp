#include "helpers.hpp"

namespace entracte::testing::game::modes_test {

using screens::Shell;

void start_storm(Driver& game) { game.script("choose Play\nchoose Difficulty\nchoose Endless"); }

TEST(Modes, AGameThatAsksForNothingSeesNothing) {
  Driver game = start({.name = "Plain"});
  game.until("Title");
  EXPECT_THAT(game.texts(),
              ElementsAre("Plain", "Enter", "Select", "Play", "High scores", "Options", "Quit"));
  game.script("choose Play\nexpect Play\npress f5\npress escape\nexpect no text Save");
  EXPECT_THAT(game.use<Saves>().names(), ElementsAre("autosave"));
  game.script("choose Options\nchoose Sound\nexpect no text Speech");
}

TEST(Modes, PlayOffersThemAndTheConstructorKnowsTheChoice) {
  Driver game = start(full_config());
  start_storm(game);
  EXPECT_EQ(game.use<Shell>().mode(), 1);
  EXPECT_EQ(game.find<Play>()->difficulty_when_made, 2);
}

TEST(Modes, RestartRetryAndContinueKeepThem) {
  const ScratchDir folder;
  {
    Driver game = start(full_config(), in(folder));
    start_storm(game);
    game.use<Shell>().choose({0, 0});  // For the next new game only.
    game.script("press escape\nchoose Restart\nchoose Yes");
    EXPECT_EQ(game.find<Play>()->difficulty_when_made, 2);
    finish(game, {});
    game.choose("Retry");
    EXPECT_EQ(game.find<Play>()->difficulty_when_made, 2);
    game.close();
  }
  screens::ShellConfig reordered = full_config();
  std::ranges::reverse(reordered.difficulties);
  Driver game = start(reordered, in(folder));
  game.script("until Title\nexpect text \"Harbour · Endless · Storm\"\nchoose Continue");
  EXPECT_EQ(game.find<Play>()->difficulty_when_made, 0);
  EXPECT_EQ(game.use<Shell>().mode(), 1);
}

TEST(Modes, ASaveThatIsRefusedLeavesTheDifficultyAlone) {
  Driver game = start(full_config());
  start_storm(game);
  game.script("wait 1\npress f5\npress escape\nchoose \"Quit to title\"");
  game.script("choose Play\nchoose Difficulty\nchoose Voyage\nchoose Yes");
  game.use<Loads>().wanted = game.use<Loads>().fails = true;
  EXPECT_FALSE(game.use<Saves>().restore("quick"));
  EXPECT_EQ(game.use<Shell>().difficulty(), 0);
}

TEST(Modes, EachHasItsTableAndTheUsualOneKeepsTheOldScores) {
  Driver game = start(full_config());
  game.use<Scores>().add("Old", 50);
  start_storm(game);
  finish(game, {.score = 7});
  game.script(
      "choose \"Enter name\"\npress enter\nexpect HighScores\nexpect text 7\nexpect no text Old");
  game.script("choose Fresh\nexpect text Old");
  EXPECT_EQ(game.use<Scores>().list({"main:Storm"}).size(), 1U);
  EXPECT_EQ(game.use<Scores>().list().size(), 1U);
}

TEST(Modes, WithoutAUsualOneTheFirstKeepsTheOldScores) {
  screens::ShellConfig shell = config();
  shell.modes = {{"One player"}, {"Two players"}};
  shell.scores = {{.per_mode = true}};
  Driver game = start(shell);
  EXPECT_EQ(game.use<Shell>().tables().at(0).table.name, "main");
  EXPECT_EQ(game.use<Shell>().tables().at(1).table.name, "main/Two players");
}

TEST(LevelsOfTheShell, ResultsOfWhatAnUpdateHasMadeTheLastLevelLeadToVictory) {
  const ScratchDir folder;
  {
    Driver game = playing(config(), in(folder));
    complete(game, {.score = -5});
    game.choose("Retry");
    complete(game, {.score = 0});
    EXPECT_EQ(game.use<Shell>().best(0), 0);
  }
  screens::ShellConfig shorter = config();
  shorter.levels.resize(1);
  Driver game = start(shorter, in(folder));
  game.script("choose Continue\nchoose \"Next level\"");
  EXPECT_THAT(game.states(), ElementsAre("Victory"));
}

TEST(Modes, AModeStartsItsOwnStateAndAResultItsOwnHeading) {
  struct Duo : State {};
  Driver game(program<screens::Intro>(options([](Stack& stack) {
    screens::add_shell<Play, Duo>(stack, {.modes = {{"Solo"}, {.name = "Duo", .play = 1}}});
  })));
  game.script("choose Play\nchoose Duo");
  game.use<Shell>().finish(*game.find<Duo>(), {.won = true, .heading = "Player 1 wins"});
  game.script("until Victory\nexpect text \"Player 1 wins\"\nchoose Retry");
  EXPECT_NE(game.find<Duo>(), nullptr);
}

TEST(Modes, TheChoiceCanBeReplacedAndTheScreenUsedAlone) {
  struct Mine : State {
    explicit Mine(screens::Step then) : next(std::move(then)) {}
    void on_enter() override {
      use<Shell>().choose({1, 0});
      next(*this);
    }
    screens::Step next;
  };
  screens::ShellConfig shell = full_config();
  shell.replace.new_game = screens::make<Mine>();
  EXPECT_EQ(playing(shell).use<Shell>().mode(), 1);

  Driver game = bare();
  std::optional<screens::GameChoice> answer;
  game.stack()
      .top()
      ->push<screens::NewGame>(std::vector<screens::Mode>{}, shell.difficulties)
      .then([&](auto choice) { answer = choice; });
  game.wait();
  game.choose("Storm");
  EXPECT_EQ(answer, (screens::GameChoice{0, 2}));
}

class LevelResults : public EachDevice {};
ON_EACH_DEVICE(LevelResults);

TEST_P(LevelResults, ConfirmLeadsThroughEveryLevelToVictory) {
  Driver game = playing();
  for (int level = 0; level < 5; ++level) {
    EXPECT_EQ(game.find<Play>()->level, level);
    complete(game, {.score = 10 + level, .stats = {{"Ships", ui::verbatim("41")}}});
    EXPECT_TRUE(game.shows("Level complete") && game.shows("41"));
    press(game, &Controls::confirm);
  }
  complete(game, {.score = 3, .total = 900});
  EXPECT_THAT(game.states(), ElementsAre("Victory"));
  EXPECT_EQ(game.use<Scores>().list().at(0).value, 900);
  EXPECT_EQ(game.use<Shell>().best(5), 3);
  EXPECT_TRUE(game.shows("Level 6") && game.shows("Open sea"));
  EXPECT_FALSE(game.use<Shell>().can_continue());
}

TEST(Levels, RetryPlaysTheSameOneAndLevelSelectShowsTheBest) {
  screens::ShellConfig shell = config();
  shell.level_score.table.better = Better::lower;
  Driver game = playing(shell);
  for (const int moves : {30, 20, 25}) {
    complete(game, {.score = moves});
    EXPECT_EQ(game.shows("New record!"), moves == 20);
    game.choose("Retry");
    EXPECT_THAT(game.states(), ElementsAre("Play"));
    EXPECT_EQ(game.find<Play>()->level, 0);
  }
  game.script(
      "press escape\nchoose \"Quit to title\"\nchoose Levels\nexpect text \"Best: 20\"\nexpect "
      "text \"2 of 6\"");
}

TEST(Levels, APlayerWhoQuitsOnTheResultsComesBackToThemWithWhatIsCarried) {
  const ScratchDir folder;
  screens::ShellConfig shell = config();
  shell.next_level = [](State& finished, int level) {
    auto next = std::make_unique<Play>(level);
    next->shots = static_cast<Play&>(finished).shots;
    return next;
  };
  {
    Driver game = playing(shell, in(folder));
    game.find<Play>()->shots = 77;
    complete(game);
    complete(game);  // As a game that checks in every update might.
    EXPECT_THAT(game.states(), ElementsAre("Play", "LevelComplete"));
    game.close();
  }
  Driver game = start(shell, in(folder));
  game.script("until Title\nexpect text Reef\nchoose Continue\nchoose \"Next level\"\nwait 2");
  EXPECT_EQ(game.find<Play>()->level, 1);
  EXPECT_EQ(game.find<Play>()->shots, 77);
  game.script("press escape\nchoose \"Quit to title\"\nchoose Continue\nexpect Pause");
}

TEST(Levels, AResultsScreenOfTheGamesOwnGoesOnByPopping) {
  screens::ShellConfig shell = config();
  shell.replace.level_complete = [](const screens::Result& result) {
    return std::make_unique<screens::Message>(result.heading);
  };
  Driver game = playing(shell);
  complete(game, {.heading = "Well done"});
  game.script("expect text \"Well done\"\nchoose OK");
  EXPECT_EQ(game.find<Play>()->level, 1);
}

}  // namespace entracte::testing::game::modes_test
