#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "storage/player.hpp"
#include "storage/slot_game.hpp"

namespace entracte::storage_test::file_problems_test {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

int replay(const Program& program, const std::string& file, const char* fps = "60") {
  const char* const argv[] = {"game", "--headless", "--replay", file.c_str(), "--fps", fps};
  return Host(program, 6, argv).run();
}

/// Notes the tick on which it hears each result.
struct Listener : State, Saveable {
  static constexpr SavedAs saved_as{"Listener"};
  explicit Listener(std::vector<std::string>* log) : heard(*log) {}
  void fields(Archive& archive) override { archive("heard", heard); }

  void on_event(Event& event) override {
    if (event.is<KeyDown>()) std::ignore = use<Saves>().save("slot");
    if (const auto* problem = event.get<FileProblem>()) note(problem->file);
  }
  void on_update(const Tick& /*tick*/) override {
    const SaveStatus now = use<Saves>().status("slot");
    if (std::exchange(status, now) != now) note(now == SaveStatus::on_disk ? "on disk" : "failed");
  }
  void note(const std::string& what) {
    heard.push_back(what + " at " + std::to_string(use<Time>().ticks()));
  }

  std::vector<std::string>& heard;
  SaveStatus status = SaveStatus::missing;
};

struct FileProblems : ::testing::Test {
  // Unlike a read-only folder, this stops root too.
  void block() const { fs::create_directory(folder / ".lock"); }
  void unblock() const { fs::remove(folder / ".lock"); }
  Driver start(const Program& program = vault()) const {
    return Driver(program, {.data_dir = folder.path()});
  }

  const Folder folder;
  const Folder recordings;
  const std::string file = recordings.path() + "/run.rec";
};

TEST_F(FileProblems, StatusChangesOnlyOnATick) {
  Driver game = start();
  Saves& saves = game.use<Saves>();
  EXPECT_EQ(saves.status("slot"), SaveStatus::missing);
  ASSERT_TRUE(saves.save("slot"));
  game.send(Suspending{});
  ASSERT_TRUE(folder.has("saves/slot.save"));
  EXPECT_EQ(saves.status("slot"), SaveStatus::writing);
  game.wait(1);
  EXPECT_EQ(saves.status("slot"), SaveStatus::on_disk);
  saves.remove("slot");
  EXPECT_EQ(saves.status("slot"), SaveStatus::writing);
  game.wait(1);
  EXPECT_EQ(saves.status("slot"), SaveStatus::missing);
}

TEST_F(FileProblems, ResultsComeOnTheSameTicksAtAnyFrameRateAndInAReplay) {
  std::vector<std::string> heard;
  const auto setup = [&](Stack& stack) { stack.use<Saves>().add<Listener>(&heard); };
  const Program program = entracte::program<Listener>({.setup = setup}, &heard);
  const auto expected = ElementsAre("saves/slot.save at 6", "failed at 6", "on disk at 11");
  for (const double fps : {0.0, 24.0, 144.0}) {
    heard.clear();
    for (const char* name : {"saves", "unlocks.toml", ".lock"}) fs::remove_all(folder / name);
    block();
    Driver game(program, {.data_dir = folder.path(), .fps = fps, .record = file});
    game.wait(5);
    game.send(KeyDown{Key::s});
    game.wait(5);
    unblock();
    game.use<Unlocks>().add("any");  // Has the save tried again.
    game.wait(5);
    EXPECT_THAT(heard, expected) << fps;
  }
  heard.clear();
  EXPECT_EQ(replay(program, file, "24"), 0);
  EXPECT_THAT(heard, expected);
}

TEST_F(FileProblems, FailedSaveIsShownWithoutTheShellEachTimeAndInThePlayersLanguage) {
  block();
  Driver game = start();
  game.press("s");
  EXPECT_TRUE(game.shows("The game could not be saved."));
  game.wait(7s);
  EXPECT_THAT(game.texts(), IsEmpty());

  game.use<ui::Translator>().set_language("de");
  game.wait(7s);
  game.press("s");
  EXPECT_THAT(game.texts(),
              ElementsAre(::testing::StartsWith("Das Spiel konnte nicht gespeichert werden.")));
}

TEST_F(FileProblems, NoticeNamesTheCause) {
  Driver game = start();
  game.press("s");
  fs::permissions(folder / "saves/slot.save", fs::perms::owner_read);
  game.press("s");
  EXPECT_TRUE(game.shows("The game could not be saved. Writing is not permitted."));
  fs::permissions(folder / "saves/slot.save", fs::perms::owner_all);
}

TEST_F(FileProblems, FailureThatKeepsComingIsShownOnceAMinute) {
  block();
  Driver game = start();
  int seconds_shown = 0;
  for (int second = 0; second < 70; ++second) {
    game.press("s");
    seconds_shown += game.shows("The game could not be saved.") ? 1 : 0;
    game.wait(1s);
  }
  EXPECT_EQ(seconds_shown, 12);
}

TEST_F(FileProblems, FilesThatAreSetAsideOrNewerAreShownInAReplayToo) {
  folder.write("settings.toml", "[broken");
  folder.write("scores.toml", "file_format = 2\n");
  folder.write("saves/slot.save", "damaged");
  {
    Driver game(vault(), {.data_dir = folder.path(), .record = file});
    game.script("press s\nwait 30");
    EXPECT_THAT(game.texts(),
                ElementsAre("slot.save could not be used, and is set aside as slot.save.bad-1.",
                            HasSubstr("scores.toml is from a newer version"),
                            HasSubstr("set aside as settings.toml.bad-1")));
  }
  recordings.write("check", "wait 10\nexpect text \"bad-1. There is a mistake in line 1\"");
  const std::string script = recordings.path() + "/check";
  const char* const argv[] = {"game",       "--headless", "--replay",
                              file.c_str(), "--script",   script.c_str()};
  EXPECT_EQ(Host(vault(), 6, argv).run(), 0);
}

TEST_F(FileProblems, NoticeOfATextFileSaysHowToMendIt) {
  folder.write("settings.toml", "# Zo\xEB\n");
  folder.write("scores.toml", "\n\n[[scores.main]\n");
  Driver game = start();
  game.wait(30);
  EXPECT_TRUE(game.shows("set aside as settings.toml.bad-1. Save it as UTF-8."));
  EXPECT_TRUE(game.shows("set aside as scores.toml.bad-1. There is a mistake in line 3."));
}

TEST_F(FileProblems, GameMayShowThemItself) {
  block();
  Driver game = start(vault({.file_notices = false}));
  game.press("s");
  EXPECT_EQ(game.use<Saves>().status("slot"), SaveStatus::failed);
  EXPECT_THAT(game.texts(), IsEmpty());
}

using TwoCopies = FileProblems;

TEST_F(TwoCopies, EachSeesWhatTheOtherSavesAndRemovesAndSoDoesAReplay) {
  {
    Driver first(vault(), {.data_dir = folder.path(), .record = file});
    Driver second = start();
    const auto seen = [&] {
      first.wait(1);
      return first.find<Vault>()->seen;
    };
    first.script("press g\npress s");
    EXPECT_EQ(seen(), "yes slot=1");

    second.script("press g\npress g\npress s");
    EXPECT_EQ(seen(), "yes slot=2");
    first.press("r");
    EXPECT_EQ(first.find<Vault>()->gold, 2);

    ASSERT_TRUE(second.use<Saves>().save("other", "new"));
    second.press("x");
    EXPECT_EQ(seen(), "no other=new");
    first.press("r");
    EXPECT_EQ(first.find<Vault>()->gold, 102);

    first.script("press s\npress g\npress r\npress x");
    EXPECT_EQ(first.find<Vault>()->gold, 102);
    second.script("press s");
    first.press("r");
    EXPECT_EQ(first.find<Vault>()->gold, 2);
  }
  for (const char* fps : {"24", "144"}) EXPECT_EQ(replay(vault(), file, fps), 0);
}

TEST_F(TwoCopies, SavesThatAreOnTheDiskAreNeitherInMemoryNorInTheRecording) {
  Driver game(vault(), {.data_dir = folder.path(), .record = file});
  game.find<Vault>()->tiles.resize(1 << 20);
  game.script("press s\npress r");
#ifdef __GLIBC__
  const auto heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const std::size_t before = heap();
  for (int day = 0; day < 10; ++day) ASSERT_TRUE(game.use<Saves>().save(std::to_string(day)));
  game.wait(1);
  EXPECT_LT(heap(), before + (1 << 20));
#endif
  EXPECT_LT(fs::file_size(file), 10'000U);
}

TEST(SampleRecordings, ThatAskAboutSavesReplayByTitleOrById) {
  const auto path = [](const std::string& name) {
    return os::path_to_utf8(testing::test_file("storage/samples/" + name));
  };
  EXPECT_EQ(replay(vault(), path("slots-1.rec")), 0);
  EXPECT_EQ(replay(vault({.title = "Vault", .id = "vault"}), path("slots-1.rec")), 0);
  EXPECT_EQ(replay(vault({.title = "Other", .id = "Vault"}), path("slots-1.rec")), 2);

  EXPECT_EQ(replay(vault({.title = "Renamed", .id = "vault"}), path("slots-2.rec")), 0);
  EXPECT_EQ(replay(vault({.title = "Vault", .id = "other"}), path("slots-2.rec")), 2);
  EXPECT_EQ(replay(vault(), path("slots-2.rec")), 2);
}

}  // namespace entracte::storage_test::file_problems_test
