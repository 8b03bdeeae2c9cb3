#include "storage/files/game_folder.hpp"

#include "storage/player.hpp"
#include "storage/slot_game.hpp"

namespace entracte::storage_test::game_folder_test {

namespace fs = std::filesystem;
using detail::GameNames;

struct GameFolder : ::testing::Test {
  std::string folder_of(const std::string& id, const std::string& title,
                        const char* program = "bin/game") const {
    const GameNames names(id, title, program);
    return os::path_to_utf8(detail::prepare_game_folder(all / "", names).path.filename());
  }

  const Folder all;
};

TEST_F(GameFolder, GoesByTheIdOrElseTheTitleOrElseTheProgram) {
  EXPECT_EQ(folder_of("pig", "Pig game"), "pig");
  EXPECT_EQ(folder_of("", "Pig game"), "Pig game");
  EXPECT_EQ(folder_of("", "Game", "bin/pong"), "Game-pong");
  EXPECT_EQ(folder_of("", "", "bin/snake.exe"), "Game-snake");
  EXPECT_TRUE(fs::is_empty(all / ""));
  EXPECT_THAT(os::path_to_utf8(os::program_file().filename()), HasSubstr("storage_tests"));
}

TEST_F(GameFolder, GameThatGainsAnIdGetsACopyOfItsFilesOnce) {
  for (const char* name : {"scores.toml", "scores.toml.bad-1", "saves/a.save", "cache.db"}) {
    all.write(std::string("Pig/") + name, name);
  }
  EXPECT_EQ(folder_of("org.pig", "Pig"), "org.pig");
  for (const char* name : {"scores.toml", "scores.toml.bad-1", "saves/a.save"}) {
    EXPECT_EQ(all.read(std::string("org.pig/") + name), name);
    EXPECT_EQ(all.read(std::string("Pig/") + name), name);
  }
  EXPECT_FALSE(all.has("org.pig/cache.db"));

  for (const char* name : {"scores.toml", "scores.toml.bad-1", "saves"}) {
    fs::remove_all(all / "org.pig" / name);
  }
  EXPECT_EQ(folder_of("org.pig", "Pig"), "org.pig");
  EXPECT_FALSE(all.has("org.pig/scores.toml"));
}

TEST_F(GameFolder, FolderThatHasFilesIsLeftAsItIs) {
  all.write("Pig/scores.toml", "old");
  all.write("org.pig/settings.toml", "new");
  EXPECT_EQ(folder_of("org.pig", "Pig"), "org.pig");
  EXPECT_FALSE(all.has("org.pig/scores.toml"));
}

TEST_F(GameFolder, EachUntitledGameGetsWhatTheyHadShared) {
  all.write("Game/scores.toml", "shared");
  EXPECT_EQ(all.read(folder_of("", "Game", "pong") + "/scores.toml"), "shared");
  all.write("Game-pong/scores.toml", "pong's");
  EXPECT_EQ(all.read(folder_of("", "Game", "snake") + "/scores.toml"), "shared");
  EXPECT_EQ(all.read(folder_of("org.pong", "Game", "pong") + "/scores.toml"), "pong's");
  EXPECT_EQ(all.read(folder_of("org.maze", "Game", "maze") + "/scores.toml"), "shared");
}

TEST_F(GameFolder, OldFolderIsUsedUntilACopyIsWhole) {
  all.write("Pig/scores.toml", "first");
  all.write("Pig/saves/a.save", "");
  fs::resize_file(all / "Pig/saves/a.save", (256 << 20) + 1);
  EXPECT_EQ(folder_of("org.pig", "Pig"), "Pig");

  all.write("org.pig/unlocks.toml", "left by the first try");
  all.write("Pig/scores.toml", "second");
  all.write("Pig/saves/a.save", "small");
  EXPECT_EQ(folder_of("org.pig", "Pig"), "org.pig");
  EXPECT_EQ(all.read("org.pig/scores.toml"), "second");
  EXPECT_EQ(all.read("org.pig/saves/a.save"), "small");
  EXPECT_FALSE(all.has("org.pig/unlocks.toml"));
}

#ifndef _WIN32
TEST_F(GameFolder, LinksAreCopiedAsLinks) {
  all.write("synced/scores.toml", "scores");
  all.write("Pig/settings.toml", "");
  fs::create_symlink("../synced/scores.toml", all / "Pig/scores.toml");
  EXPECT_EQ(folder_of("org.pig", "Pig"), "org.pig");
  EXPECT_TRUE(fs::equivalent(all / "org.pig/scores.toml", all / "synced/scores.toml"));

  fs::create_directory_symlink("synced", all / "Cow");
  EXPECT_EQ(folder_of("org.cow", "Cow"), "org.cow");
  EXPECT_TRUE(fs::equivalent(all / "org.cow", all / "synced"));
}
#endif

TEST_F(GameFolder, SavesFromBeforeTheIdAreTheGamesEvenOnceItsTitleChanges) {
  const auto restores = [&](const std::string& title, const std::string& id, const char* folder) {
    Driver game(vault({.title = title, .id = id}), {.data_dir = all.path() + folder});
    return game.use<Saves>().info("slot") && game.use<Saves>().restore("slot");
  };
  Driver(vault(), {.data_dir = all.path() + "/Vault"}).press("s");
  EXPECT_TRUE(restores("Vault", "org.vault", "/Vault"));
  EXPECT_FALSE(restores("Other", "org.other", "/Vault"));

  EXPECT_EQ(folder_of("org.vault", "Vault"), "org.vault");
  EXPECT_TRUE(restores("Vault II", "org.vault", "/org.vault"));

  Driver(vault({.title = "Vault", .id = "org.vault"}), {.data_dir = all.path() + "/new"})
      .press("s");
  EXPECT_FALSE(restores("Vault", "org.namesake", "/new"));
}

}  // namespace entracte::storage_test::game_folder_test
