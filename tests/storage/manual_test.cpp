// The services as a game meets them, through the runner. The manual quotes this file.
#include <entracte/kit.hpp>

#include "storage/player.hpp"

namespace entracte::manual_test {

using storage_test::Folder;
using ::testing::HasSubstr;

enum class Speed { slow, normal, fast };

const Setting<bool> shake{"game.shake", true};
const Setting<int> lives{"game.lives", 3, 1, 9};
const Setting<Speed> speed{"game.speed", Speed::normal, {"slow", "normal", "fast"}};

const ScoreTable laps{.name = "laps", .size = 5, .better = Better::lower};

struct Race : State {
  void on_enter() override {
    lives_left = use<Settings>().get(lives);
    watch = use<Settings>().watch(shake, [this](bool on) { shaking = on; });
  }

  void finish(const std::string& name, int milliseconds) {
    place = use<Scores>().add(name, milliseconds, laps);  // Empty if it is too slow.
    use<Unlocks>().add("night track");
  }

  int lives_left = 0;
  bool shaking = false;
  Settings::Watch watch;
  std::optional<std::size_t> place;
};

struct Crate {
  Vec2 position;
  int coins = 0;
  void fields(Archive& archive) { archive("position", position)("coins", coins); }
};

struct Level : State, Saveable {
  static constexpr SavedAs saved_as{"Level"};
  void fields(Archive& archive) override { archive("score", score)("crates", crates); }

  void on_enter() override {
    if (!restored()) crates.resize(10);
  }

  int score = 0;
  std::vector<Crate> crates;
};

struct Slots : State {
  void save() {
    if (auto saved = use<Saves>().save("slot 1", "The docks"); !saved) message = saved.error;
  }
  void load() {
    if (auto loaded = use<Saves>().restore("slot 1"); !loaded) message = loaded.error;
  }
  std::string message;
};

TEST(StorageInAGame, SettingsScoresAndUnlocksLastFromRunToRun) {
  const Folder folder;
  {
    Driver game(program<Race>({}), {.data_dir = folder.path()});
    game.use<Settings>().set(shake, false);
    EXPECT_FALSE(game.find<Race>()->shaking);
    game.use<Settings>().set(lives, 5);
    game.find<Race>()->finish("Zoë", 59'000);
  }
  Driver game(program<Race>({}), {.data_dir = folder.path()});
  EXPECT_EQ(game.find<Race>()->lives_left, 5);
  EXPECT_EQ(game.use<Settings>().get(speed), Speed::normal);
  EXPECT_EQ(game.use<Scores>().list(laps), std::vector({Score{"Zoë", 59'000, "2000-01-01"}}));
  EXPECT_TRUE(game.use<Unlocks>().has("night track"));
}

TEST(StorageInAGame, HeadlessRunWithoutAFolderKeepsNothing) {
  Driver(program<Race>({})).use<Settings>().set(lives, 5);
  EXPECT_EQ(Driver(program<Race>({})).find<Race>()->lives_left, 3);
}

TEST(StorageInAGame, WritesAreOnTheDiskBeforeTheGameIsSuspended) {
  const Folder folder;
  Driver game(program<Race>({}), {.data_dir = folder.path()});
  game.use<Settings>().set(lives, 5);
  game.send(Suspending{});
  EXPECT_THAT(folder.read("settings.toml"), HasSubstr("\nlives = 5"));
}

TEST(StorageInAGame, SaveIsRestoredInALaterRun) {
  const Folder folder;
  ProgramOptions options;
  options.setup = [](Stack& stack) { stack.use<Saves>().add<Level>(); };
  {
    Driver game(program<Level>(options), {.data_dir = folder.path()});
    game.find<Level>()->crates.at(9).coins = 4;
    game.stack().push<Slots>();
    game.wait();
    game.find<Slots>()->save();
    EXPECT_EQ(game.find<Slots>()->message, "");
  }
  Driver game(program<Slots>(options), {.data_dir = folder.path()});
  game.find<Slots>()->load();
  game.wait();
  ASSERT_EQ(game.states(), std::vector<std::string>{"Level"});
  EXPECT_EQ(game.find<Level>()->crates.at(9).coins, 4);
}

}  // namespace entracte::manual_test
