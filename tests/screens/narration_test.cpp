#include "helpers.hpp"

namespace entracte::testing::game::narration_test {

/// A player who sees nothing: all that it knows of the game is what the narrator has said.
class Listener {
 public:
  explicit Listener(Driver& game) : game_(game) {
    game.use<ui::Narrator>().set_output([this](const ui::Utterance& line) {
      if (line.interrupts) heard_.clear();
      heard_ += line.text + '\n';
    });
  }

  const std::string& heard() const { return heard_; }
  bool has_heard(std::string_view words) const { return heard_.find(words) != heard_.npos; }

  void press(const char* key) {
    game_.press(key);
    game_.wait(500ms);
  }

  void press_until(const char* key, std::string_view words) {
    for (int presses = 0; !has_heard(words); ++presses) {
      ASSERT_LT(presses, 30) << "never heard " << words << ", but last " << heard_;
      press(key);
    }
  }

 private:
  Driver& game_;
  std::string heard_;
};

void switch_on(Driver& game) { game.script("down left_ctrl\npress b\nup left_ctrl"); }

TEST(Narration, AMenuSaysItsHeadingAndTheFocusedItemsLabelRoleValueAndPlace) {
  Driver game = start();
  Listener player(game);
  game.until("Title");
  EXPECT_EQ(player.heard(), "");
  switch_on(game);
  EXPECT_EQ(player.heard(),
            "Narration on\nLighthouse, Keep the ships off the rocks\nPlay, Button, 1 of 6\nEnter: "
            "Select\n");
  game.script("choose Options\nchoose Music");
  EXPECT_EQ(player.heard(), "Music, Slider, 100%, 2 of 3\n");
  player.press("left");
  EXPECT_EQ(player.heard(), "95%\n");
  player.press("page_up");
  EXPECT_THAT(player.heard(),
              HasSubstr("Video, Tab, 1 of 6\nWindow mode, Choice, Windowed, 1 of 5"));
  switch_on(game);
  player.press("down");
  EXPECT_EQ(player.heard(), "Narration off\n");
}

TEST(Narration, ItIsSwitchedOnFromTheSplashByGamepadOrOnAMenuByTouchAndKept) {
  const ScratchDir folder;
  screens::ShellConfig shell = config();
  shell.splash = {{"Studio"}, {"Presents"}};
  start(shell, in(folder)).script("down pad.back\npress pad.north\nexpect said \"Narration on\"");
  Driver game = start(shell, in(folder));
  game.script("wait 1\nexpect said Studio\nuntil Title\nwait 1\nexpect said Lighthouse");
  game.wait(1s);
  const Vec2 on_an_item{100, 180};
  for (const int finger : {1, 2, 3}) game.send(TouchDown{on_an_item, finger});
  for (const int finger : {1, 2, 3}) game.send(TouchUp{on_an_item, finger});
  game.wait(1s);
  EXPECT_FALSE(game.use<ui::Narrator>().on());
  EXPECT_THAT(game.states(), ElementsAre("Title"));
  tap(game, on_an_item);
  EXPECT_THAT(game.states(), ::testing::Not(ElementsAre("Title")));
}

TEST(Narration, ItsKeysAreLeftToAGameThatUsesEitherCtrl) {
  Driver game = playing();
  game.use<Actions>().define("crouch", {Key::right_ctrl});
  game.script("down right_ctrl\npress b\nup right_ctrl");
  EXPECT_FALSE(game.use<ui::Narrator>().on());
}

TEST(Narration, TheGamesFirstLineDoesNotWaitForAMenuThatHasClosed) {
  Driver game = playing();
  Listener player(game);
  switch_on(game);
  game.script("press escape\nexpect said Resume\npress enter\nwait 1s");
  for (const char* line : {"Fog", "Rocks"}) {
    game.use<ui::Narrator>().say(line);
    game.wait();
  }
  EXPECT_EQ(player.heard(), "Fog\nRocks\n");
}

TEST(Narration, DialogsToastsTablesAndCardsAreRead) {
  Driver game = start(full_config());
  game.use<Scores>().add("Ada", 120);
  switch_on(game);
  game.script(
      "choose \"High scores\"\npress page_down\nexpect said \"1, Ada, 120, 2000-01-01\"\npress "
      "escape");
  game.script(
      "choose Achievements\npress down\nexpect said \"A whole fleet, Entry, Save fifty "
      "ships\"\npress escape");
  game.script("choose \"How to play\"\nexpect said \"press Space to flash it\"\npress escape");
  game.script(
      "choose \"Reset progress\"\nexpect said \"Erase all\"\nexpect said \"No, Button, 2 of 2\"");
  game.script("choose Yes\nexpect said \"has been reset\"\nexpect said Lighthouse");
}

TEST(Narration, ABindingIsChangedAndAGameFinishedByEarAlone) {
  Driver game = start();
  Listener player(game);
  switch_on(game);
  player.press_until("down", "Options, Button");
  player.press("enter");
  player.press_until("page_down", "Controls, Tab");
  player.press_until("down", "Fire, Key binding, First key, Space");
  player.press_until("enter", "Press a key for Fire");
  player.press("x");
  EXPECT_THAT(player.heard(), HasSubstr("First key, X"));
  player.press("escape");
  player.press_until("up", "Play, Button");
  player.press("enter");
  player.press("x");
  ASSERT_EQ(game.find<Play>()->shots, 1);
  finish(game, {.won = true, .score = 300});
  game.wait(1s);
  EXPECT_THAT(player.heard(), HasSubstr("Victory\n300\nNew record!\nEnter name, Button"));
  player.press_until("enter", "Text field, Player");
  game.text("Zoë");
  player.press_until("enter", "1, Zoë, 300");
}

}  // namespace entracte::testing::game::narration_test
