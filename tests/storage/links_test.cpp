#ifndef _WIN32

#include <sys/stat.h>

#include "storage/player.hpp"
#include "storage/saves/save_format.hpp"
#include "storage/saves/save_slots.hpp"

namespace entracte::storage_test::links_test {

namespace fs = std::filesystem;

struct Links : ::testing::Test {
  void link(const std::string& name, const os::Path& target) {
    fs::create_directories((folder / name).parent_path());
    fs::create_symlink(target, folder / name);
    links.push_back(name);
  }

  void TearDown() override {
    for (const std::string& name : links) EXPECT_TRUE(fs::is_symlink(folder / name)) << name;
  }

  const Folder folder;
  const Folder synced;
  const std::string save = detail::seal_save("run");
  std::vector<std::string> links;
};

TEST_F(Links, RemovingASaveRemovesItsTargetAndTheNextSaveBringsThatBack) {
  synced.write("run", save);
  link("saves/run.save", synced / "run");
  {
    Session run(folder);
    detail::SaveSlots slots(run.data);
    slots.remove("run");
    EXPECT_THAT(run.warnings(), IsEmpty());
  }
  EXPECT_FALSE(synced.has("run"));

  Session run(folder);
  detail::SaveSlots slots(run.data);
  EXPECT_FALSE(slots.exists("run"));
  EXPECT_THAT(slots.names(), IsEmpty());
  slots.write("run", save);
  EXPECT_THAT(run.warnings(), IsEmpty());
  EXPECT_EQ(synced.read("run"), save);
}

TEST_F(Links, MissingTargetsAreWrittenThroughChainsOfRelativeLinks) {
  link("scores.toml", "hop/next");
  link("hop/next", "../last");
  link("last", synced / "new/scores");
  link("scores.toml.good", synced / "good");
  Session(folder).scores.add("Zoë", 1);
  EXPECT_THAT(synced.read("new/scores"), HasSubstr("Zoë"));
  EXPECT_EQ(synced.read("good"), synced.read("new/scores"));
}

TEST_F(Links, MissingFoldersAreMadeWhereTheirLinksLead) {
  link("data", synced / "data/");
  fs::create_symlink("../slots", synced / "saves");
  const auto write = [&] {
    Session run(detail::files_on_disk(folder.path() + "/data"));
    detail::SaveSlots slots(run.data);
    slots.write("run", save);
    EXPECT_THAT(run.warnings(), IsEmpty());
  };
  write();
  EXPECT_EQ(synced.read("data/saves/run.save"), save);

  fs::remove_all(synced / "data/saves");
  fs::rename(synced / "saves", synced / "data/saves");
  write();
  EXPECT_TRUE(fs::is_symlink(synced / "data/saves"));
  EXPECT_EQ(synced.read("slots/run.save"), save);
}

TEST_F(Links, WhatIsSetAsideIsTheTargetsContents) {
  synced.write("run", "damaged");
  synced.write("settings", "[broken");
  synced.write("scores", "");
  fs::resize_file(synced / "scores", (16 << 20) + 1);
  link("saves/run.save", synced / "run");
  link("settings.toml", synced / "settings");
  link("scores.toml", synced / "scores");
  Session run(folder);
  detail::SaveSlots slots(run.data);
  slots.write("run", save);
  EXPECT_THAT(run.warnings(), SizeIs(3));
  EXPECT_EQ(folder.read("saves/run.save.bad-1"), "damaged");
  EXPECT_EQ(folder.read("settings.toml.bad-1"), "[broken");
  EXPECT_EQ(fs::file_size(folder / "scores.toml.bad-1"), (16U << 20) + 1);
  EXPECT_EQ(synced.read("run"), save);
  EXPECT_THAT(synced.read("settings"), HasSubstr("file_format"));
  EXPECT_THAT(synced.read("scores"), HasSubstr("file_format"));
}

TEST_F(Links, LoopsFoldersAndPipesAreLeftAloneAndReported) {
  synced.write("photos/one", "picture");
  ASSERT_EQ(mkfifo((synced / "pipe").c_str(), 0600), 0);
  link("settings.toml", synced / "photos");
  link("scores.toml", synced / "pipe");
  link("saves/run.save", "run.save");
  Session run(folder);
  detail::SaveSlots slots(run.data);
  slots.write("run", save);
  std::vector<std::string> failed;
  for (const FileProblem& problem : run.data.admit_results(true)) {
    if (problem.kind == FileProblem::Kind::not_written) failed.push_back(problem.file);
  }
  EXPECT_THAT(failed, ElementsAre("saves/run.save", "scores.toml", "settings.toml"));
  EXPECT_EQ(synced.read("photos/one"), "picture");
  EXPECT_TRUE(fs::is_fifo(synced / "pipe"));
}

}  // namespace entracte::storage_test::links_test

#endif
