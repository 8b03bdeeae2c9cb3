// The shell in the hands of real players, with real devices.
#include "helpers.hpp"

namespace entracte::testing::game::hands_test {

void tap_key(Driver& game, const char* key, int times) {
  for (int i = 0; i < times; ++i) {
    game.down(key);
    game.wait(4);
    game.up(key);
    game.wait(6);
  }
}

void click_at(Driver& game, Vec2 point) {
  game.send(MouseDown{point});
  game.wait(3);
  game.send(MouseUp{point});
  game.wait(6);
}

TEST(StrayPresses, MashingThroughTheEndDoesNothingUntilItRests) {
  Driver game = playing();
  finish(game, {});
  tap_key(game, "space", 7);
  EXPECT_THAT(game.states(), ElementsAre("GameOver"));
  game.wait(400ms);
  tap_key(game, "space", 1);
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(StrayPresses, WhoeverKeepsTappingGetsThroughAndOtherKeysAtOnce) {
  Driver game = playing();
  finish(game, {});
  tap_key(game, "space", 10);
  EXPECT_THAT(game.states(), ElementsAre("Play"));

  game.wait(1s);
  finish(game, {});
  game.wait(13);  // The fade has begun to lift.
  tap_key(game, "escape", 1);
  EXPECT_THAT(game.states(), ElementsAre("Title"));
}

TEST(StrayPresses, AnyMenuIgnoresWhatWasBeingMashed) {
  Driver game = playing();
  game.wait(1s);
  tap_key(game, "space", 3);
  screens::message(*game.find<Play>(), "A letter");
  tap_key(game, "space", 3);
  EXPECT_TRUE(game.is_running("Message"));
  tap_key(game, "enter", 1);
  EXPECT_FALSE(game.has("Message"));
}

TEST(StrayPresses, TheSecondHalfOfADoubleClickDoesNothing) {
  screens::ShellConfig shell = config();
  shell.splash = {{"Studio"}};
  Driver game = start(shell);
  const Vec2 on_play{80, 150};
  game.wait(10);
  click_at(game, on_play);
  click_at(game, on_play);
  EXPECT_THAT(game.states(), ElementsAre("Title"));
  game.wait(400ms);
  click_at(game, on_play);
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(StrayPresses, AMenuThatAFadeHidesTakesNoneButAScriptWaitsForIt) {
  screens::ShellConfig shell = config();
  shell.transitions.play = fade(2s);
  Driver game = playing(shell);
  game.use<screens::Shell>().show_title(*game.find<Play>());
  game.wait(10);
  game.press("enter");
  game.script("tilt pad.left_y -1\nwait 2\ntilt pad.left_y 0");
  EXPECT_THAT(game.states(), ElementsAre("Title"));
  game.script("press enter\nexpect Pause");
}

TEST(SystemKeys, AltSkipsNoSplashAndIsBoundOnlyByItself) {
  screens::ShellConfig shell = config();
  shell.splash = {{"Studio"}};
  Driver game = start(shell);
  game.script("down left_alt\npress tab\nup left_alt\npress left_super\nexpect Intro\npress x");
  game.script(
      "choose Options\nchoose Fire\ndown left_alt\npress f4\nup left_alt\nexpect text \"Press a "
      "key\"");
  game.press("left_alt");
  EXPECT_EQ(game.use<Actions>().to_text("fire"), "left_alt, enter, pad.south");
}

TEST(TheWindow, AltEnterAndADraggedEdgeAreShownInOptionsAndKept) {
  const ScratchDir folder;
  const auto alt_enter = [](Driver& game) {
    game.script("down left_alt\npress enter\nup left_alt");
  };
  {
    Driver game = start(config(), in(folder));
    game.script("choose Options\nresize 1008 567\nwait 2\nexpect text \"1008 × 567\"");
    alt_enter(game);
    game.script("expect text Borderless\npress escape\nwait 20\nexpect no text \"not applied\"");
  }
  Driver game = start(config(), in(folder));
  EXPECT_EQ(game.use<Window>().video().mode, WindowMode::borderless);
  alt_enter(game);
  EXPECT_EQ(game.use<Window>().size(), (WindowSize{1008, 567}));
  EXPECT_THAT(game.states(), ElementsAre("Title"));
}

TEST(Gamepads, ANintendoPlayerConfirmsWithAAndCanChooseOtherwise) {
  Driver game = start();
  game.send(PadConnected{0, "Pro", PadStyle::nintendo});
  game.script(
      "until Title\npress pad.down\nexpect text A\npress pad.east\nexpect LevelSelect\npress "
      "pad.south\nexpect Title");
  game.script("choose Options\nchoose \"Confirm button\"\npress pad.east\nexpect Title");
  EXPECT_EQ(game.use<Actions>().confirm_button(), ConfirmButton::south);
}

TEST(Controls, ADefaultFromAnUpdateGivesWayAndComesBackWhenItCan) {
  const ScratchDir folder;
  const auto updated = [&] {
    return Driver(program<Play>(options([](Stack& stack) {
                                  stack.use<Actions>().define("grenade", {Key::f, PadButton::west});
                                  screens::apply_settings(stack);
                                }),
                                0),
                  in(folder));
  };
  bare(in(folder)).use<Actions>().rebind("fire", Key::f);
  {
    Driver game = updated();
    game.wait(1s);
    EXPECT_EQ(game.use<Actions>().to_text("grenade"), "pad.west");
    EXPECT_TRUE(game.shows("Grenade has no key"));
    game.use<Actions>().reset("fire");
  }
  {
    Driver game = updated();
    EXPECT_TRUE(game.use<Actions>().is_default("grenade"));
    game.use<Actions>().rebind("fire", Key::f, {.on_conflict = OnConflict::share});
  }
  EXPECT_EQ(updated().use<Actions>().to_text("grenade"), "f, pad.west");
}

TEST(Controls, ANewFileListsOnlyThePlayersThatTheGameHas) {
  for (const int players : {1, 2}) {
    const ScratchDir folder;
    start({.options = {.players = players}}, in(folder)).wait();
    const std::string file = read_text(folder / "settings.toml");
    EXPECT_THAT(file, HasSubstr("[controls]"));
    EXPECT_EQ(file.find("controls_2") != file.npos, players == 2);
    EXPECT_THAT(file, Not(HasSubstr("controls_3")));
  }
}

TEST(Names, OneWithoutInkIsSkippedAndItsScoreKept) {
  Driver game = playing();
  finish(game, {.score = 9});
  game.choose("Enter name");
  game.text("\u3164\u200B\u2800 \u00A0");
  game.press("enter");
  EXPECT_THAT(game.use<Scores>().list(), ElementsAre(Score{"Player", 9, "2000-01-01"}));
}

TEST(Names, NoPointsAreNoRecordButAStoredZeroStays) {
  const ScratchDir folder;
  write_text(folder / "scores.toml",
             "file_format = 1\n[[scores.main]]\nname = \"Old\"\nscore = 0\n");
  Driver game = playing(config(), in(folder));
  finish(game, {.score = 0});
  EXPECT_FALSE(game.shows("Enter name"));
  EXPECT_EQ(game.use<Scores>().list().size(), 1U);
  EXPECT_EQ(game.use<Scores>().place_for(0, {.name = "golf", .better = Better::lower}), 0U);
}

TEST(Needs, GameSpeedSlowsPlayAndNotTheMenus) {
  Driver game = playing();
  game.script("press escape\nchoose Options\nchoose \"Game speed\"");
  for (int i = 0; i < 6; ++i) game.press("left");
  EXPECT_EQ(game.use<Time>().player_speed(), 1);
  game.script("press escape\npress escape\nwait 2");
  const std::uint64_t before = game.find<Play>()->updates;
  game.wait(100);
  EXPECT_EQ(game.find<Play>()->updates - before, 50U);
}

TEST(Needs, HoldOrToggleAndABusOfTheGamesOwnAreKept) {
  const ScratchDir folder;
  start(full_config(), in(folder))
      .script(
          "choose Options\nchoose Sea\npress left\nchoose Accessibility\nchoose Fire\nexpect text "
          "Toggle");
  Driver game = start(full_config(), in(folder));
  Audio& audio = game.use<Audio>();
  EXPECT_TRUE(game.use<Actions>().toggles("fire"));
  EXPECT_FLOAT_EQ(audio.volume(audio.bus("sea")), 0.95f);
  EXPECT_EQ(audio.volume(Bus::speech), 1);
}

}  // namespace entracte::testing::game::hands_test
