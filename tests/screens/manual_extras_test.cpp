// The examples of the manual's pages on modes, slots, the title, languages and accessibility.
#include "helpers.hpp"

namespace entracte::testing::game::manual_extras_test {

struct Rally : State, Saveable {
  static constexpr SavedAs saved_as{"Rally"};
  explicit Rally(int first_level, int carried = 0) : level(first_level), coins(carried) {}
  void fields(Archive& archive) override { archive("level", level)("coins", coins); }

  void win() {
    auto& shell = use<screens::Shell>();
    shell.achieve(*this, "coins", coins);
    shell.complete_level(
        *this, {.score = strokes, .stats = {{"Coins", ui::verbatim(std::to_string(coins))}}});
  }

  void on_draw(const Frame&) override {
    const ui::Text hint = ui::Text("Press {key} to jump").with("key", ui::control("fire"));
    use<Canvas>().draw_text(use<ui::Translator>().translate(hint), {20, 20});
  }

  int level;
  int coins;
  int strokes = 4;
  int speed = 3 + use<screens::Shell>().difficulty();
};

Driver rally(screens::ShellConfig config) {
  const auto add = [config = std::move(config)](Stack& stack) {
    screens::add_shell<Rally>(stack, config);
  };
  return Driver(program<screens::Intro>(options(add)));
}

TEST(ManualExtras, ModesAndDifficulties) {
  screens::ShellConfig config{
      .modes = {{"One player"}, {"Two players", "On one keyboard"}},
      .difficulties = {{"Easy"}, {.name = "Normal", .usual = true}, {"Hard"}},
      .scores = {{.per_difficulty = true}},
  };
  Driver game = rally(std::move(config));
  game.script("choose Play\nchoose Difficulty\nchoose \"Two players\"");
  EXPECT_EQ(game.find<Rally>()->speed, 5);
  EXPECT_EQ(game.use<screens::Shell>().mode(), 1);
}

TEST(ManualExtras, LevelsAchievementsAndSlots) {
  const auto carry_coins = [](State& finished, int level) {
    return std::make_unique<Rally>(level, static_cast<Rally&>(finished).coins);
  };
  screens::ShellConfig config{
      .levels = {{"Meadow"}, {"Dunes"}, {"Cliffs"}},
      .level_score = {.table = {.better = Better::lower}, .heading = "Strokes"},
      .next_level = carry_coins,
  };
  config.achievements = {
      {"first", "Tee off", "Finish a level."},
      {"coins", "Collector", "Pick up 100 coins.", 100},
      {.id = "ace", .name = "Ace", .description = "A hole in one.", .hidden = true},
  };
  config.saves = {.slots = 6, .quick = true};
  Driver game = rally(std::move(config));
  game.choose("Play");
  game.find<Rally>()->coins = 100;
  game.find<Rally>()->win();
  game.choose("Next level");
  EXPECT_EQ(game.find<Rally>()->coins, 100);
  EXPECT_TRUE(game.use<Unlocks>().has("achievement.coins"));
  game.wait(1s);
  EXPECT_TRUE(game.shows("Press Space to jump"));
}

TEST(ManualExtras, TheTitle) {
  using enum screens::TitleItem;
  screens::ShellConfig config{
      .version = ui::verbatim("1.2.0"),
      .how_to_play = {{"Aim", "Reach the flag in as few strokes as you can."}},
      .title_menu =
          {continue_game, {play, "New round"}, how_to_play, screens::TitleItem::options, quit},
  };
  Driver game = rally(std::move(config));
  EXPECT_THAT(game.texts(), ::testing::IsSupersetOf({"1.2.0", "New round", "How to play"}));
  EXPECT_FALSE(game.shows("High scores"));
}

TEST(ManualExtras, PluralsAndContexts) {
  const int moves = 1;
  const ui::Text left = ui::plural("{count} move left", "{count} moves left", moves);
  const ui::Text door = ui::Text("Open").in("door");
  EXPECT_EQ(ui::Translator::in_english(left), "1 move left");
  EXPECT_EQ(ui::Translator::in_english(door), "Open");
}

TEST(ManualExtras, Narration) {
  Driver game = rally({});
  std::string heard;
  game.use<ui::Look>().set_accessibility({.narration = true});
  game.use<ui::Narrator>().set_output(
      [&](const ui::Utterance& line) { heard += line.text + '\n'; });
  game.use<ui::Narrator>().say("The tide is coming in");
  game.wait();
  EXPECT_THAT(heard, HasSubstr("The tide is coming in\n"));
}

}  // namespace entracte::testing::game::manual_extras_test
