#include <algorithm>
#include <atomic>
#include <map>
#include <random>

#include "storage/gamepad_mappings.hpp"
#include "storage/player.hpp"
#include "storage/saves/save_format.hpp"
#include "storage/saves/save_slots.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace entracte::storage_test::data_folder_test {

using namespace std::string_literals;

/// A real folder on a disk that can fill up or hang.
class TroubledDisk : public detail::Files {
 public:
  explicit TroubledDisk(const Folder& folder) : real_(detail::files_on_disk(folder.path())) {}

  bool is_slow() const override { return true; }
  std::string describe(const std::string& name) const override { return name; }
  os::FileContents read(const std::string& name, std::size_t limit) const override {
    return real_->read(name, limit);
  }
  bool exists(const std::string& name) const override { return real_->exists(name); }
  std::vector<std::string> list(const std::string& name) const override {
    return real_->list(name);
  }
  std::error_code exclusively(const std::function<std::error_code()>& work) override {
    return real_->exclusively(work);
  }
  std::error_code write(const std::string& name, std::string_view bytes) override {
    hangs.wait(true);
    ++writes;
    log.push_back(name);
    const bool fails = full || name == refused;
    return fails ? std::make_error_code(std::errc::no_space_on_device) : real_->write(name, bytes);
  }
  std::error_code rename(const std::string& from, const std::string& to) override {
    return real_->rename(from, to);
  }
  std::error_code remove(const std::string& name) override {
    log.push_back("remove " + name);
    return real_->remove(name);
  }

  std::atomic<bool> full = false;
  std::atomic<bool> hangs = false;
  std::atomic<int> writes = 0;
  std::string refused;  // These two are for when no job runs.
  std::vector<std::string> log;

 private:
  std::unique_ptr<Files> real_;
};

TEST(DataFolder, IsNotCreatedByAGameThatKeepsNothing) {
  const Folder folder;
  EXPECT_THAT(Session(detail::files_on_disk(folder.path() + "/new")).warnings(), IsEmpty());
  EXPECT_FALSE(folder.has("new"));
}

TEST(DataFolder, MayHaveANameInAnyScript) {
  const Folder folder;
  const std::string path = folder.path() + "/Zoë 游戏/data";
  Session(detail::files_on_disk(path)).settings.set(lives, 7);
  EXPECT_EQ(Session(detail::files_on_disk(path)).settings.get(lives), 7);
  EXPECT_TRUE(std::filesystem::exists(folder / "" / u8"Zoë 游戏/data/settings.toml"));
}

TEST(DataFolder, IsNamedAfterAnyTitle) {
  EXPECT_EQ(detail::folder_name_for("Zoë 游戏"), "Zoë 游戏");
  EXPECT_EQ(detail::folder_name_for("Quest: Why/Not?..."), "Quest_ Why_Not_");
  EXPECT_EQ(detail::folder_name_for(".."), "Game");
  EXPECT_EQ(detail::folder_name_for("Con"), "_Con");
}

TEST(DataFolder, GameGoesOnWhileTheDiskHangsAndChangesAreMerged) {
  const Folder folder;
  auto* disk = new TroubledDisk(folder);
  Session run{std::unique_ptr<detail::Files>(disk)};
  disk->hangs = true;
  for (int step = 1; step <= 1000; ++step) run.settings.set(music, static_cast<float>(step) / 1000);
  run.scores.add("Zoë", 1);
  EXPECT_EQ(run.settings.get(music), 1);
  EXPECT_EQ(disk->writes, 0);

  disk->hangs = false;
  disk->hangs.notify_all();
  run.data.flush();
  EXPECT_LE(disk->writes, 6);
  EXPECT_EQ(Session(folder).settings.get(music), 1);
}

TEST(DataFolder, FullDiskKeepsTheOldFileAndChangesArriveOnceThereIsRoom) {
  const Folder folder;
  Session(folder).scores.add("first", 3);
  const std::string before = folder.read("scores.toml");
  {
    auto* disk = new TroubledDisk(folder);
    Session run{std::unique_ptr<detail::Files>(disk)};
    disk->full = true;
    run.scores.add("second", 2);
    run.data.flush();
    run.scores.add("third", 1);
    EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("cannot write scores.toml")));
    EXPECT_EQ(folder.read("scores.toml"), before);
    disk->full = false;
  }
  EXPECT_THAT(Session(folder).scores.list(), SizeIs(3));
}

TEST(DataFolder, RemovalFollowsEarlierWritesEvenIfThoseAreMergedWithLaterOnes) {
  const Folder folder;
  folder.write("saves/old.save", detail::seal_save("old"));
  auto* disk = new TroubledDisk(folder);
  Session run{std::unique_ptr<detail::Files>(disk)};
  detail::SaveSlots slots(run.data);
  disk->hangs = true;
  slots.write("first", detail::seal_save("1"));
  slots.write("old", detail::seal_save("2"));
  run.scores.add("Player", 1);
  slots.write("new", detail::seal_save("3"));
  slots.remove("old");
  run.scores.add("Zoë", 2);
  slots.write("new", detail::seal_save("4"));
  disk->hangs = false;
  disk->hangs.notify_all();
  run.data.flush();
  EXPECT_THAT(disk->log, ElementsAre("saves/first.save", "scores.toml", "scores.toml.good",
                                     "saves/new.save", "remove saves/old.save"));
}

TEST(DataFolder, RemovalWaitsForAnEarlierWriteThatFailed) {
  const Folder folder;
  folder.write("saves/run.save", detail::seal_save("run"));
  auto* disk = new TroubledDisk(folder);
  Session run{std::unique_ptr<detail::Files>(disk)};
  detail::SaveSlots slots(run.data);
  disk->refused = "scores.toml";
  run.scores.add("Player", 1);
  slots.remove("run");
  run.scores.add("Zoë", 2);
  run.data.flush();
  EXPECT_TRUE(folder.has("saves/run.save"));
  EXPECT_THAT(slots.names(), IsEmpty());

  disk->refused.clear();
  run.data.flush();
  EXPECT_FALSE(folder.has("saves/run.save"));
  EXPECT_THAT(Session(folder).scores.list(), SizeIs(2));
}

TEST(DataFolder, UnreadableFileThatCannotBeSetAsideIsSaidToStay) {
  const Folder folder;
  folder.write("settings.toml", "[broken");
  std::filesystem::create_directory(folder / ".lock");  // Nothing can be written, even by root.
  Session run(folder);
  EXPECT_THAT(run.warnings(), ElementsAre(AllOf(HasSubstr("settings.toml:1"),
                                                HasSubstr("left alone"), Not(HasSubstr("aside"))),
                                          HasSubstr("cannot write")));
  EXPECT_EQ(
      run.data.admit_results(true).front(),
      (FileProblem{.kind = FileProblem::Kind::unreadable, .file = "settings.toml", .line = 1}));

  std::filesystem::remove(folder / ".lock");
  EXPECT_THAT(run.warnings().back(), HasSubstr("set aside as settings.toml.bad-1"));
  EXPECT_THAT(run.data.admit_results(true),
              ElementsAre(FileProblem{FileProblem::Kind::set_aside, "settings.toml",
                                      "settings.toml.bad-1", FileProblem::Cause::other, 1}));
}

TEST(DataFolder, FolderThatCannotBeWrittenGivesOneWarning) {
  const Folder folder;
  folder.write("file", "");
  Session run(detail::files_on_disk(folder.path() + "/file/data"));
  for (int i = 1; i < 5; ++i) {
    run.settings.set(lives, i);
    run.scores.add("Zoë", i);
    run.unlocks.add(std::to_string(i));
    run.data.flush();
  }
  EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("cannot write")));
  EXPECT_EQ(run.settings.get(lives), 4);
  EXPECT_THAT(run.scores.list(), SizeIs(4));
}

TEST(DataFolder, UnreadableFileIsSetAsideAndTheLastGoodCopyIsUsed) {
  const Folder folder;
  folder.write("settings.toml", "# by hand\n[game]\nlives = 5\n");
  EXPECT_EQ(Session(folder).settings.get(lives), 5);

  int number = 0;
  for (const std::string& broken : {"[game]\nlives = \"6\n"s, "\n[game\n"s, "\n\0\0\0\0\0"s}) {
    folder.write("settings.toml", broken);
    Session run(folder);
    const std::string aside = "settings.toml.bad-" + std::to_string(++number);
    EXPECT_EQ(run.settings.get(lives), 5);
    EXPECT_THAT(run.warnings(), ElementsAre(AllOf(HasSubstr("settings.toml:2: "), HasSubstr(aside),
                                                  HasSubstr("last good copy"))));
    EXPECT_EQ(folder.read(aside), broken);
    EXPECT_EQ(folder.read("settings.toml"), "# by hand\n[game]\nlives = 5\n");
  }
}

TEST(DataFolder, FileBrokenWhileTheGameRunsIsSetAsideToo) {
  const Folder folder;
  Session run(folder);
  run.scores.add("first", 2);
  run.data.flush();
  folder.write("scores.toml", "[[oops");
  run.scores.add("second", 1);
  EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("scores.toml.bad-1")));
  EXPECT_EQ(folder.read("scores.toml.bad-1"), "[[oops");
  EXPECT_THAT(Session(folder).scores.list(), SizeIs(2));
}

TEST(DataFolder, FileThatWasLeftEmptyIsRestored) {
  const Folder folder;
  Session(folder).scores.add("Zoë", 1);
  folder.write("scores.toml", "");
  EXPECT_THAT(Session(folder).warnings(), ElementsAre(HasSubstr("scores.toml: the file is empty")));
  EXPECT_THAT(Session(folder).scores.list(), SizeIs(1));
}

TEST(DataFolder, DeletingAFileStartsAfresh) {
  const Folder folder;
  Session(folder).scores.add("Zoë", 1);
  std::filesystem::remove(folder / "scores.toml");
  EXPECT_THAT(Session(folder).scores.list(), IsEmpty());
}

TEST(DataFolder, FileOverTheSizeLimitIsRefusedAndKept) {
  const Folder folder;
  folder.write("scores.toml", "");
  std::filesystem::resize_file(folder / "scores.toml", (16 << 20) + 1);
  EXPECT_THAT(Session(folder).warnings(), ElementsAre(HasSubstr("limit of 16 MB")));
  EXPECT_EQ(std::filesystem::file_size(folder / "scores.toml.bad-1"), (16U << 20) + 1);
}

TEST(DataFolder, FileOverTheDepthLimitIsRefused) {
  std::string dotted;
  for (int i = 0; i < 100'000; ++i) dotted += "a.";
  const std::string harmless = "x = '" + dotted + "' # " + dotted + "\n";
  for (const std::string& deep :
       {"a = " + std::string(100'000, '['), dotted + "a = 1", "[" + dotted + "a]"}) {
    const Folder folder;
    folder.write("settings.toml", harmless + deep);
    EXPECT_THAT(Session(folder).warnings(),
                ElementsAre(HasSubstr("settings.toml:2: nested deeper")));
  }
}

TEST(DataFolder, FileFromANewerVersionIsReadButNeverChanged) {
  const Folder folder;
  const std::string newer = "file_format = 2\n[game]\nlives = 5\n";
  folder.write("settings.toml", newer);
  Session run(folder);
  EXPECT_EQ(run.settings.get(lives), 5);
  run.settings.set(lives, 6);
  EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("newer version")));
  EXPECT_EQ(folder.read("settings.toml"), newer);
}

TEST(DataFolder, RandomDamageNeverLosesTheFile) {
  std::mt19937 random(1);
  constexpr std::string_view marks = "[]{}=.,\"'\\#\n\r 0e:-T\xC3\xFF";
  for (int round = 0; round < 1500; ++round) {
    const std::string name = round % 2 == 0 ? "settings.toml" : "scores.toml";
    std::string bytes = sample(name);
    for (int hit = 0; hit <= round % 3; ++hit) {
      bytes.replace(random() % bytes.size(), random() % 4, 1, marks[random() % marks.size()]);
    }
    auto owned = detail::files_in_memory();
    detail::Files& files = *owned;
    ASSERT_FALSE(files.write(name, bytes));
    Session run(std::move(owned));
    run.settings.set(music, 0.5F);
    run.scores.add("new", 77);
    run.data.flush();

    const std::string now = files.read(name, 1 << 20).bytes;
    if (now == bytes) continue;  // The damage made it a newer format.
    ASSERT_THAT(now, HasSubstr(round % 2 == 0 ? "0.5" : "77")) << bytes;
    if (files.exists(name + ".bad-1")) {
      ASSERT_EQ(files.read(name + ".bad-1", 1 << 20).bytes, bytes);
    } else {
      ASSERT_GE(std::count(now.begin(), now.end(), '\n'),
                std::count(bytes.begin(), bytes.end(), '\n'))
          << bytes;
    }
  }
}

TEST(DataFolder, ReplaySeesWhatWasReadAndWritesNothing) {
  struct Tape : detail::Journal {
    bool replays() const override { return playing; }
    Duration tick(Duration dt) override { return dt; }
    detail::Answer ask(std::string_view key, const std::function<detail::Answer()>& read,
                       bool) override {
      detail::Answer& kept = answers[std::string(key)];
      return playing ? kept : kept = read();
    }
    bool playing = false;
    std::map<std::string, detail::Answer> answers;
  } tape;

  const Folder recorded;
  recorded.write("settings.toml", sample("settings.toml"));
  recorded.write("scores.toml", sample("scores.toml"));
  Session(detail::files_on_disk(recorded.path()), &tape).data.flush();

  tape.playing = true;
  const Folder other;
  other.write("settings.toml", "[broken");
  Session replay(detail::files_on_disk(other.path()), &tape);
  EXPECT_EQ(replay.settings.get(lives), 5);
  EXPECT_EQ(replay.scores.add("new", 2000), 1U);
  EXPECT_THAT(replay.warnings(), IsEmpty());
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(other / ""), {}), 1);
}

TEST(GamepadMappings, AreCleanedForSdlAndBadLinesAreNamed) {
  const std::string pad = std::string(32, 'a') + ",Pad,a:b1";
  const Folder folder;
  folder.write("gamecontrollerdb.txt",
               "\xEF\xBB\xBF " + pad + "\r\n\r\n# c\r\noops\r\n" + pad + ",platform:Windows");
  Session run(folder);
  EXPECT_EQ(detail::read_gamepad_mappings(*detail::files_on_disk(folder.path()), run.data, "Linux"),
            pad + ",platform:Linux,\n" + pad + ",platform:Windows,\n");
  EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("gamecontrollerdb.txt:4: ")));
}

TEST(GamepadMappings, ForMacOsAreTakenUnderItsOldName) {
  const Folder folder;
  const std::string pad = std::string(32, '0') + ",Pad,a:b0,platform:";
  folder.write("gamecontrollerdb.txt", pad + "Mac OS X,\n");
  Session run(folder);
  for (const std::string system : {"macOS", "Mac OS X"}) {
    EXPECT_EQ(
        detail::read_gamepad_mappings(*detail::files_on_disk(folder.path()), run.data, system),
        pad + system + ",\n");
  }
}

TEST(GamepadMappings, InAnotherEncodingAreReportedToThePlayer) {
  const Folder folder;
  folder.write("gamecontrollerdb.txt", "\n# \x91\xBE\x98\x59\n");
  Session run(folder);
  EXPECT_EQ(detail::read_gamepad_mappings(*detail::files_on_disk(folder.path()), run.data, ""), "");
  EXPECT_THAT(run.data.admit_results(true),
              ElementsAre(FileProblem{FileProblem::Kind::unreadable, "gamecontrollerdb.txt", "",
                                      FileProblem::Cause::not_utf8, 2}));
}

#ifndef _WIN32

const ScoreTable endless{.size = 1'000'000};
const Setting<int> counter{"counter", 0};

/// Counts upwards in all three kinds of file, and tells `pipe` each number that is on the disk.
[[noreturn]] void count_until_killed(const Folder& folder, int pipe) {
  Session run(folder);
  detail::SaveSlots slots(run.data);
  for (int done = static_cast<int>(run.scores.list(endless).size());;) {
    if (write(pipe, &done, sizeof done) < 0) _exit(1);
    run.settings.set(counter, ++done);
    slots.write("slot", detail::seal_save(std::to_string(done) + std::string(50'000, ' ')));
    run.scores.add("Zoë", done, endless);
    run.data.flush();
  }
}

TEST(DataFolder, ProcessKilledAtRandomMomentsLosesNothing) {
  std::mt19937 random(1);
  for (int game = 0; game < 10; ++game) {
    const Folder folder;
    std::chrono::nanoseconds round{};
    for (int kills = 0; kills < 20; ++kills) {
      int ends[2];
      ASSERT_EQ(pipe(ends), 0);
      const pid_t child = fork();
      ASSERT_GE(child, 0);
      if (child == 0) count_until_killed(folder, ends[1]);
      close(ends[1]);

      // The kill falls anywhere in a round of writes, however long one takes here.
      int promised = 0;
      EXPECT_GT(read(ends[0], &promised, sizeof promised), 0);
      if (kills == 0) {
        const auto start = std::chrono::steady_clock::now();
        EXPECT_GT(read(ends[0], &promised, sizeof promised), 0);
        round = std::chrono::steady_clock::now() - start;
      }
      os::sleep_precisely(round * (random() % 120) / 100);
      kill(child, SIGKILL);
      waitpid(child, nullptr, 0);
      while (read(ends[0], &promised, sizeof promised) > 0) {
      }
      close(ends[0]);

      Session run(folder);
      const std::vector<Score> scores = run.scores.list(endless);
      ASSERT_GE(std::ssize(scores), promised);
      ASSERT_EQ(scores.front().value, std::ssize(scores));
      ASSERT_GE(run.settings.get(counter), promised);
      const std::string save = folder.read("saves/slot.save");
      ASSERT_EQ(detail::unseal_save(save).error, "");
      ASSERT_GE(std::stoi(std::string(detail::unseal_save(save).body)), promised);
      ASSERT_THAT(run.warnings(), IsEmpty());
    }
  }
}

#endif

}  // namespace entracte::storage_test::data_folder_test
