#include "helpers.hpp"

namespace entracte::testing::game::options_test {

Driver in_options(const DriverOptions& driver = {}, const screens::ShellConfig& shell = config()) {
  Driver game = start(shell, driver);
  game.choose("Options");
  return game;
}

class Options : public EachDevice {};
ON_EACH_DEVICE(Options);

TEST_P(Options, VideoWaitsForApplyAndIsKeptWhenConfirmed) {
  const ScratchDir folder;
  const VideoSettings wanted{.mode = WindowMode::borderless, .vsync = false, .frame_cap = 60};
  {
    Driver game = in_options(in(folder));
    press(game, &Controls::right);
    press(game, &Controls::down);
    press(game, &Controls::confirm);
    press(game, &Controls::down);
    press(game, &Controls::right, 2);
    EXPECT_EQ(game.use<Window>().video(), VideoSettings{});
    press(game, &Controls::down);
    press(game, &Controls::confirm);
    EXPECT_EQ(game.use<Window>().video(), wanted);
    press(game, &Controls::left);
    press(game, &Controls::confirm);
    game.wait(20s);
    EXPECT_THAT(game.states(), ElementsAre("Title", "Options"));
    EXPECT_EQ(game.use<Window>().video(), wanted);
  }
  EXPECT_EQ(start(config(), in(folder)).use<Window>().video(), wanted);
}

TEST(MouseOptions, AreLeftOutOfAGameThatNeverCaptures) {
  Driver game = in_options();
  EXPECT_THROW(game.choose("Invert up and down"), DriverError);
}

TEST_P(Options, VolumesChangeAtOnceAndAreAppliedAtTheNextStart) {
  const ScratchDir folder;
  const auto volumes = [](const Driver& game) {
    const auto& audio = game.use<Audio>();
    return std::vector{audio.volume(Bus::master), audio.volume(Bus::music),
                       audio.volume(Bus::effects)};
  };
  using ::testing::FloatEq;
  const auto expected = ElementsAre(FloatEq(0.95f), FloatEq(0.9f), FloatEq(0.85f));
  {
    Driver game = in_options(in(folder));
    press(game, &Controls::next_tab);
    for (int steps = 1; steps <= 3; ++steps) {
      press(game, &Controls::left, steps);
      press(game, &Controls::down);
    }
    EXPECT_THAT(volumes(game), expected);
  }
  EXPECT_THAT(volumes(start(config(), in(folder))), expected);
}

TEST_P(Options, LanguageAccessibilityAndTheGamesOwnSettings) {
  Driver game = in_options();
  press(game, &Controls::next_tab, 3);
  press(game, &Controls::down);
  press(game, &Controls::confirm);
  EXPECT_EQ(game.use<ui::Translator>().language(), "de");
  EXPECT_TRUE(game.shows("Optionen"));

  press(game, &Controls::next_tab);
  press(game, &Controls::right, 4);
  for (int i = 0; i < 2; ++i) {
    press(game, &Controls::down);
    press(game, &Controls::confirm);
  }
  EXPECT_EQ(game.use<ui::Look>().accessibility(), (ui::Accessibility{2, true, true}));

  press(game, &Controls::next_tab);
  press(game, &Controls::confirm);
  for (int i = 0; i < 2; ++i) {
    press(game, &Controls::down);
    press(game, &Controls::right);
  }
  EXPECT_FALSE(game.use<Settings>().get(shake));
  EXPECT_EQ(game.use<Settings>().get(lives), 4);
  EXPECT_EQ(game.use<Settings>().get(pace), Pace::very_fast);
  EXPECT_TRUE(game.shows("Very fast"));
}

TEST_P(Options, WithConfirmAndBackBoundAwayTheMenusStillResetThem) {
  const ScratchDir folder;
  write_text(folder / "settings.toml",
             "[controls]\nmenu_confirm = \"f7\"\nmenu_back = \"\"\nfire = \"x\"\n");
  {
    Driver game = start(config(), in(folder));
    ASSERT_FALSE(game.use<Actions>().is_default(menu_action::confirm));
    press(game, &Controls::down, 3);
    press(game, &Controls::confirm);
    press(game, &Controls::next_tab, 2);
    game.choose("Reset");
    press(game, &Controls::left);
    press(game, &Controls::confirm);
    press(game, &Controls::back);
    EXPECT_THAT(game.states(), ElementsAre("Title"));
  }
  const Driver game = start(config(), in(folder));
  for (const ActionInfo& action : game.use<Actions>().all()) {
    EXPECT_TRUE(game.use<Actions>().is_default(action.name)) << action.name;
  }
}

TEST(Video, ANewModeRevertsUnlessConfirmed) {
  for (const char* way : {"wait 16s", "press enter", "press escape", "close"}) {
    const ScratchDir folder;
    {
      Driver game = in_options(in(folder));
      game.script("press right\nchoose Apply\nwait 10s\nexpect text \"Reverting in 5 s\"");
      EXPECT_EQ(game.use<Window>().video().mode, WindowMode::borderless);
      game.script(way);
      EXPECT_EQ(game.use<Window>().video(), VideoSettings{}) << way;
      if (game.running()) {
        EXPECT_TRUE(game.shows("Windowed")) << way;
      }
    }
    EXPECT_EQ(start(config(), in(folder)).use<Window>().video(), VideoSettings{}) << way;
  }
}

TEST(Video, TheWindowTakesTheSizeChosen) {
  Driver game = in_options();
  game.script("press down\npress right\npress right\nchoose Apply\nchoose Keep");
  const WindowSize chosen = game.use<Window>().video().size;
  EXPECT_GT(chosen.width, 640);
  EXPECT_EQ(game.use<Window>().size(), chosen);
}

TEST(Video, LeavingWithoutApplySaysSo) {
  Driver game = in_options();
  game.script("press right\npress escape\nexpect Title\nwait 20\nexpect text \"not applied\"");
  EXPECT_EQ(game.use<Window>().video(), VideoSettings{});
}

TEST(Video, ASavedModeThatNoLongerExistsStartsInASafeWindow) {
  const ScratchDir folder;
  const std::string file = "[video]\nmode = \"fullscreen\"\nwidth = 15360\nheight = 8640\n";
  write_text(folder / "settings.toml", file);
  {
    Driver game = start(config(), in(folder));
    game.wait(20);
    EXPECT_EQ(game.use<Window>().video(), VideoSettings{});
    EXPECT_TRUE(game.shows("cannot show"));
  }
  EXPECT_EQ(read_text(folder / "settings.toml"), file);
}

TEST(Preferences, UnusableValuesGiveTheDefaultsAndAWarning) {
  const ScratchDir folder;
  write_text(folder / "settings.toml",
             "[video]\nwidth = 3\nheight = 2\nframe_cap = 1\n[controls]\nfire = \"spaec\"\n");
  ::testing::internal::CaptureStderr();
  const Driver game = start(config(), in(folder));
  const std::string warnings = ::testing::internal::GetCapturedStderr();
  EXPECT_EQ(game.use<Window>().video(), VideoSettings{});
  EXPECT_TRUE(game.use<Actions>().is_default("fire"));
  for (const char* part : {"settings.toml:2", "video.frame_cap", "settings.toml:6", "spaec"}) {
    EXPECT_THAT(warnings, HasSubstr(part));
  }
}

TEST(Bindings, ATakenKeyIsSwappedAndBothAreKeptBetweenRuns) {
  const ScratchDir folder;
  in_options(in(folder)).script("choose Fire\npress a\nclose");
  Driver game = playing(config(), in(folder));
  EXPECT_THAT(game.use<Actions>().to_text("move_left"), HasSubstr("space"));
  game.press("space");
  EXPECT_EQ(game.find<Play>()->shots, 0);
  game.press("a");
  EXPECT_EQ(game.find<Play>()->shots, 1);
}

TEST(Bindings, AGamepadRebindsItsOwnButtons) {
  Driver game = in_options();
  game.script(
      "press pad.right_shoulder\npress pad.right_shoulder\npress pad.south\npress pad.west");
  EXPECT_EQ(game.use<Actions>().to_text("fire"), "space, enter, pad.west");
}

TEST(Bindings, ThoseOfOtherPlayersAndOfActionsDefinedLaterAreKeptToo) {
  const ScratchDir folder;
  for (const bool first_run : {true, false}) {
    Driver game = in_options(in(folder), {.options = {.players = 2}});
    auto& actions = game.use<Actions>();
    actions.define("ship.dive", {Key::z});
    game.wait();
    if (first_run) actions.set_bindings("ship.dive", {Key::m}, 1);
    game.choose("Controls");
    EXPECT_TRUE(game.shows("Player 2"));
    EXPECT_EQ(actions.to_text("ship.dive", 0), "z");
    EXPECT_EQ(actions.to_text("ship.dive", 1), "m");
  }
}

TEST(Bindings, AnActionOfAnyNameIsKept) {
  const ScratchDir folder;
  for (const bool first_run : {true, false}) {
    Driver game = start(config(), in(folder));
    auto& actions = game.use<Actions>();
    actions.define("Über \"Jump\" = 2", {Key::z});
    game.wait();
    if (first_run) actions.set_bindings("Über \"Jump\" = 2", {Key::m});
    EXPECT_EQ(actions.to_text("Über \"Jump\" = 2"), "m");
  }
}

TEST(OptionsAlone, TabsCanBeLeftOutAndEachKindOfSettingHasARow) {
  const Setting<float> gamma{"game.gamma", 1, 0.5f, 2.5f};
  const Setting<std::string> side{"game.side", "left", {"left", "right"}};
  const Setting<std::string> server{"game.server", "home"};
  bool pressed = false;
  const auto own = [&](State& /*screen*/, ui::Menu& menu) {
    menu.button("Erase", [&] { pressed = true; });
  };
  Driver game = bare();
  game.stack().push<screens::Options>(screens::OptionsConfig{
      .game = {{"Gamma", gamma}, {"Side", side, {"Port", "Starboard"}}, {"Server", server}, {own}},
      .video = false});
  game.script("wait 1\nchoose Game\npress right\npress down\npress right\npress down\ntext away");
  EXPECT_TRUE(game.shows("Starboard"));
  EXPECT_FALSE(game.shows("Video"));
  game.choose("Erase");
  EXPECT_FLOAT_EQ(game.use<Settings>().get(gamma), 1.1f);
  EXPECT_EQ(game.use<Settings>().get(side), "right");
  EXPECT_EQ(game.use<Settings>().get(server), "away");
  EXPECT_TRUE(pressed);
}

TEST(OptionsAlone, EditingALongTextSettingKeepsItsEnd) {
  const std::string address = "games.example.org/leagues/northern/second-division";
  const Setting<std::string> server{"game.server", address};
  Driver game = bare();
  game.stack().push<screens::Options>(screens::OptionsConfig{.game = {{"Server", server}}});
  game.script("wait 1\nchoose Server\npress home\ntext my.");
  EXPECT_EQ(game.use<Settings>().get(server), "my." + address);
}

TEST(OptionsCost, AFrameOfAnyTabShapesNoTextAndTakesTenDrawCallsAtMost) {
  const ScratchDir folder;
  Driver game = in_options();
  for (int tab = 0; tab < 6; ++tab) {
    game.script("press page_down\nwait 30");
    for (int frame = 0; frame < 2; ++frame) game.screenshot((folder / "frame.png").string());
    const DrawStats stats = game.use<Canvas>().stats();
    EXPECT_EQ(stats.texts_shaped, 0) << tab;
    EXPECT_GE(stats.draw_calls, 1) << tab;
    EXPECT_LE(stats.draw_calls, 10) << tab;
  }
}

}  // namespace entracte::testing::game::options_test
