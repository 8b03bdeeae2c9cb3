#include "helpers.hpp"

namespace entracte::testing::game::slots_test {

screens::ShellConfig with_slots(int count = 3) {
  screens::ShellConfig shell = config();
  shell.saves = {.slots = count, .quick = true};
  return shell;
}

void open_slots(Driver& game) { game.script("press escape\nchoose \"Save and load\""); }

void save_with_shots(Driver& game, int shots, const std::string& slot) {
  game.find<Play>()->shots = shots;
  open_slots(game);
  game.choose(slot);
  game.script("press escape\npress escape\nwait 2s");
}

class Slots : public EachDevice {};
ON_EACH_DEVICE(Slots);

TEST_P(Slots, SaveLoadAndDelete) {
  Driver game = playing(with_slots());
  game.wait(65s);
  game.find<Play>()->shots = 5;
  press(game, &Controls::pause);
  game.script("choose \"Save and load\"\nchoose \"Slot 2\"\nexpect SaveSlots");
  EXPECT_TRUE(game.shows("Harbour") && game.shows("2000-01-01, 12:01 · Played 0:01:05"));

  game.find<Play>()->shots = 6;
  game.script("choose \"Slot 2\"\nchoose \"Save here\"\nexpect text \"Save over Slot 2?\"");
  press(game, &Controls::confirm);  // The focus starts on No.
  game.script("choose \"Slot 2\"\nchoose Load\nchoose Yes");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  EXPECT_EQ(game.find<Play>()->shots, 5);
  EXPECT_EQ(game.use<screens::Shell>().time_played(), 65s);

  game.script("choose \"Save and load\"\nchoose \"Slot 2\"\nchoose Delete\nchoose Yes");
  EXPECT_THAT(game.use<Saves>().names(), ElementsAre("autosave"));
}

TEST(SlotsOfTheShell, ATapSavesAndTheThumbnailShowsTheGameWithoutTheMenu) {
  Driver game = playing(with_slots());
  game.wait(1s);
  const Color sky = game.picture().pixel(320, 5);
  open_slots(game);
  game.wait(1s);
  tap(game, {320, 150});
  const Image picture = Image::decode(game.use<Saves>().picture("slot-1"));
  ASSERT_EQ(picture.size(), (Vec2{256, 144}));
  EXPECT_NEAR(picture.pixel(128, 2).b, sky.b, 2);
}

TEST(SlotsOfTheShell, QuickSaveAndLoadDoNotAsk) {
  Driver game = playing(with_slots());
  game.script("wait 1s\npress f9\nexpect text \"There is no saved game.\"");
  game.find<Play>()->shots = 3;
  game.script("press f5\npress f5\nwait 1s\nexpect text \"Game saved\"");
  game.find<Play>()->shots = 4;
  game.press("f9");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  EXPECT_EQ(game.find<Play>()->shots, 3);
}

TEST(SlotsOfTheShell, ADamagedOrNewerOneShowsItsCauseInThePlayersLanguageAndIsKept) {
  const ScratchDir folder;
  std::filesystem::create_directories(folder / "saves");
  const std::string newer = std::string("ENTRSAVE\0\0\0\x63", 12) + std::string(12, 'x');
  write_text(folder / "saves/slot-1.save", "garbage");
  write_text(folder / "saves/slot-2.save", newer);
  {
    Driver game = playing(with_slots(), in(folder));
    open_slots(game);
    EXPECT_TRUE(game.shows("This save is damaged.") && game.shows("from a newer version"));
    game.use<ui::Translator>().set_language("de");
    game.wait();
    EXPECT_FALSE(game.shows("damaged"));
    game.script("choose \"Slot 2\"\nexpect no text Laden\nchoose \"Save here\"\nchoose Yes");
  }
  EXPECT_EQ(read_text(folder / "saves/slot-1.save"), "garbage");
  EXPECT_EQ(read_text(folder / "saves/slot-2.save.bad-1"), newer);
}

TEST(SlotsOfTheShell, ANewerVersionOfAStateShowsInTheList) {
  const ScratchDir folder;
  playing(with_slots(), in(folder)).press("f5");
  Driver game = bare(in(folder));  // It knows no state called Play.
  EXPECT_EQ(game.use<Saves>().check("quick").cause, SaveResult::Cause::newer);
  EXPECT_EQ(game.use<Saves>().check("other").cause, SaveResult::Cause::missing);
}

TEST(SlotsOfTheShell, OfAThousandOnlyThoseInViewAreRead) {
  const ScratchDir folder;
  playing(with_slots(), in(folder)).press("f5");
  for (int i = 1; i <= 1000; ++i) {
    std::filesystem::copy_file(folder / "saves/quick.save",
                               folder / ("saves/slot-" + std::to_string(i) + ".save"));
  }
  // A recording names every file that is read.
  const std::string recording = (folder / "run.rec").string();
  {
    Driver game =
        start(with_slots(1000), {.data_dir = folder.path().string(), .record = recording});
    game.script("choose Load\nwait 1s\npress end\nwait 1s\nexpect text \"Slot 1000\"");
  }
  const std::string bytes = read_text(recording);
  int read = 0;
  for (auto at = bytes.find("summary:"); at != bytes.npos; at = bytes.find("summary:", at + 1))
    ++read;
  EXPECT_GE(read, 8);
  EXPECT_LE(read, 100);
}

TEST(Continue, TakesTheNewestSaveAndSaysIfItPassedOverOne) {
  const ScratchDir folder;
  {
    Driver game = playing(with_slots(), in(folder));
    save_with_shots(game, 1, "Slot 3");
    save_with_shots(game, 2, "Slot 1");
    game.find<Play>()->shots = 3;
    game.script(
        "press escape\nchoose \"Quit to title\"\nchoose Continue\nwait 1s\nexpect no text passed");
    EXPECT_EQ(game.find<Play>()->shots, 3);
  }
  write_text(folder / "saves/autosave.save", "cut short");
  Driver game = start(with_slots(), in(folder));
  game.script(
      "choose Continue\nwait 1s\nexpect text \"A save was passed over. This save is damaged.\"");
  EXPECT_EQ(game.find<Play>()->shots, 2);
}

TEST(Continue, TakesTheLaterSaveAfterTheClockHasGoneBack) {
  const ScratchDir folder;
  playing(with_slots(), in(folder)).script("wait 10s\npress f5\nwait 1s");
  Driver game = start(with_slots(), in(folder));  // Every driver's clock starts at the same time.
  game.script("choose Continue\nchoose Resume");
  game.find<Play>()->shots = 500;
  game.script("press escape\nchoose \"Quit to title\"\nchoose Continue\nexpect paused Play");
  EXPECT_EQ(game.find<Play>()->shots, 500);
}

TEST(SlotsOfTheShell, ALoadThatWouldLoseTheAutosaveAsksThoughTheQuickSaveIsDamaged) {
  const ScratchDir folder;
  {
    Driver game = playing(with_slots(), in(folder));
    save_with_shots(game, 1, "Slot 1");
  }
  write_text(folder / "saves/quick.save", "garbage");
  Driver game = start(with_slots(), in(folder));
  game.script("choose Load\nchoose \"Slot 1\"\nchoose Load");
  EXPECT_TRUE(game.shows("will be lost"));
}

TEST(SlotsOfTheShell, TheTitleForgetsADeletedSave) {
  Driver game = playing(with_slots());
  game.script(
      "press escape\nchoose \"Quit to title\"\nchoose Load\nchoose Autosave\nchoose Delete");
  game.script("choose Yes\npress escape\nuntil Title\nwait 1s");
  EXPECT_TRUE(game.shows("Lighthouse") && game.shows("Play"));
  EXPECT_FALSE(game.shows("Continue"));
}

TEST(SlotsOfTheShell, QuickLoadWorksOnGameOver) {
  Driver game = playing(with_slots());
  game.script("press f5\nwait 1s");
  finish(game, {});
  game.script("until GameOver\npress f9\nuntil Play 1s");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST(Continue, StopsAtAWholeSaveWhoseLoadFails) {
  Driver game = playing(with_slots());
  save_with_shots(game, 1, "Slot 1");
  game.script("press escape\nchoose \"Quit to title\"");
  game.use<Loads>().wanted = game.use<Loads>().fails = true;
  game.script(
      "choose Continue\nexpect text \"The game could not load this save.\"\nexpect no Play");
}

TEST(SlotsAlone, SaveAndRestoreTheStack) {
  Driver game(program<Play>(options([](Stack& stack) { stack.use<Saves>().add<Play>(0); }), 2));
  game.stack().top()->push<screens::SaveSlots>();
  game.wait();
  game.choose("Slot 1");
  EXPECT_TRUE(Image::decode(game.use<Saves>().picture("slot-1")));
  game.find<Play>()->level = 9;
  game.script("choose \"Slot 1\"\nchoose Load");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  EXPECT_EQ(game.find<Play>()->level, 2);
}

TEST(StoredData, TheSampleWithModesSlotsAndAchievementsOpensWhole) {
  const ScratchDir folder;
  std::filesystem::copy(test_file("screens/samples/whole-game"), folder.path(),
                        std::filesystem::copy_options::recursive);
  Driver game = start(full_config(), in(folder));
  game.script("choose Achievements\nexpect text \"19 of 50\"\npress escape");
  game.script(
      "choose Load\nexpect text \"Reef · Endless · Storm\"\nexpect text \"Played 0:00:03\"\nchoose "
      "\"Slot 1\"\nchoose Load\nchoose Yes");
  EXPECT_EQ(game.find<Play>()->shots, 4);
  EXPECT_EQ(game.use<screens::Shell>().best(0), 1200);
  EXPECT_TRUE(Image::decode(game.use<Saves>().picture("slot-1")));
}

}  // namespace entracte::testing::game::slots_test
