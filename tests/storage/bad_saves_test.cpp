#include <random>
#include <stdexcept>

#include "storage/saved_game.hpp"
#include "storage/saves/checksum.hpp"
#include "storage/saves/save_format.hpp"

namespace entracte::storage_test::bad_saves_test {

using namespace std::string_literals;

std::string good() { return sample("format-1.save"); }
std::string good_body() { return good().substr(24); }

std::string with(std::string body, const std::string& from, const std::string& to) {
  return detail::seal_save(body.replace(body.find(from), from.size(), to));
}

/// The error from restoring those bytes, which must leave the game and the file as they were.
std::string refusal(const std::string& bytes, const std::string& game_name = "Test") {
  const Folder folder;
  folder.write("saves/slot.save", bytes);
  SavedGame game(folder, game_name, 5);
  game.stack.push<Note>("running");
  const SaveResult result = game.saves.restore("slot");
  EXPECT_FALSE(result);
  EXPECT_THAT(result.error, HasSubstr("slot.save"));
  EXPECT_EQ(outline(game.stack), "Note:running");
  EXPECT_EQ(game.random, Random(5));
  EXPECT_THAT(game.session.warnings(), IsEmpty());
  EXPECT_TRUE(folder.read("saves/slot.save") == bytes);
  return result.error;
}

TEST(SaveFormat, NewestSampleIsWhatTheGameWrites) {
  const Folder folder;
  SavedGame game(folder);
  game.stack.push<Play>();
  game.stack.settle();
  game.stack.find<Play>()->score = 1200;
  game.stack.top()->push<Note>("Zoë", layer::modal);
  game.stack.settle();
  child_stack(*game.stack.top()).push<Note>("inner");
  game.run(3);
  ASSERT_OK(game.saves.save("slot", "Level 1"));
  game.session.data.flush();
  EXPECT_TRUE(folder.read("saves/slot.save") == sample("format-2.save"));
}

TEST(SaveFormat, SampleOfEachFormatIsRead) {
  for (const char* name : {"format-1.save", "format-2.save"}) {
    const Folder folder;
    SavedGame game(folder);
    ASSERT_OK(detail::SaveAccess::restore_bytes(game.saves, sample(name)));
    ASSERT_EQ(outline(game.stack), "Play Note:Zoë");
    EXPECT_EQ(outline(child_stack(*game.stack.top())), "Note:inner");
    EXPECT_EQ(game.stack.find<Play>()->score, 1200);
    // Recordings hold these, so they are part of the format too.
    EXPECT_EQ(detail::saved_checksum(*game.stack.find<Play>()), 17624804895308550055U);
  }
}

struct SlowStart : Note {
  static constexpr SavedAs saved_as{"SlowStart"};
  void on_enter() override { set_time_scale(*this, 0.1, 50ms); }
};

// The clocks of a state and of the one in its child stack, after each of 40 ticks.
std::vector<std::uint64_t> clocks_from_now(SavedGame& game) {
  std::vector<std::uint64_t> clocks;
  for (int tick = 0; tick < 40; ++tick) {
    game.run(1);
    clocks.push_back(detail::inspect(*game.stack.top()).index);
    clocks.push_back(detail::inspect(*child_stack(*game.stack.top()).top()).index);
  }
  return clocks;
}

TEST(SavedTimeScale, GoesOnTickForTickWhateverOnEnterSets) {
  for (const int saved_at : {0, 3, 7, 30}) {
    const Folder folder;
    SavedGame game(folder);
    game.saves.add<SlowStart>();
    game.stack.push<SlowStart>();
    game.run(6);
    ChildStack& child = child_stack(*game.stack.top());
    child.push<Note>();
    game.stack.settle();
    set_time_scale(*game.stack.top(), 0.3, 200ms);
    set_time_scale(*game.stack.top(), 0, 40ms);
    set_time_scale(child, 1.5);
    game.run(saved_at);
    ASSERT_OK(game.saves.save("slot"));
    const auto expected = clocks_from_now(game);
    ASSERT_OK(game.saves.restore("slot"));
    EXPECT_EQ(clocks_from_now(game), expected) << saved_at;
  }
}

TEST(SavedTimeScale, AnImpossibleOneIsRefused) {
  const Folder folder;
  SavedGame game(folder);
  game.stack.push<Note>();
  game.stack.settle();
  set_time_scale(*game.stack.top(), 2);
  ASSERT_OK(game.saves.save("slot"));
  game.session.data.flush();
  const std::string body = folder.read("saves/slot.save").substr(24);
  EXPECT_THAT(refusal(with(body, "lasting\xFA\x40"s, "lasting\xFA\x50"s)),
              HasSubstr("not a possible time scale"));
}

TEST(BadSave, IsRefusedWithItsCause) {
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
  EXPECT_THAT(refusal(sample("settings.toml")), HasSubstr("not a saved game"));
  EXPECT_THAT(refusal(good().substr(0, 10)), HasSubstr("truncated"));
  EXPECT_THAT(refusal(good().substr(0, 100)), HasSubstr("truncated"));
  EXPECT_THAT(refusal(good() + "x"), HasSubstr("damaged"));
  EXPECT_THAT(refusal(good().replace(11, 1, "\3")), HasSubstr("newer version"));
  EXPECT_THAT(refusal(good(), "Other"), HasSubstr("another game, \"Test\""));
  EXPECT_THAT(refusal(with(good_body(), "Note", "Nope")), HasSubstr("the state \"Nope\""));
  EXPECT_THAT(refusal(with(good_body(), "\x19\x04\xB0", "\x61x")),
              HasSubstr("Play.score: should be a whole number"));
  EXPECT_THAT(refusal(with(good_body(), "speed\xFA\x3F\x80\0\0"s, "speed\xF5")),
              HasSubstr("Play.balls[0].speed: should be a number"));
  EXPECT_THAT(refusal(with(good_body(), "\x19\x04\xB0", "\x20")),
              HasSubstr("Play: the score is negative"));
  EXPECT_THAT(refusal(with(good_body(), "opener\x20", "opener\x05")), HasSubstr("impossible"));
}

TEST(BadSave, BeyondALimitIsRefused) {
  using detail::seal_save;
  EXPECT_THAT(refusal(good() + std::string(16 << 20, ' ')), HasSubstr("limit of 16 MB"));
  EXPECT_THAT(refusal(seal_save(std::string(1'000'000, '\x81'))), HasSubstr("limit of 256"));
  EXPECT_THAT(refusal(seal_save(std::string(1'000'000, '\x7F'))), HasSubstr("malformed"));
  for (const std::string& before : {"\x81"s, "\xA1"s, "\xA1\x61k"s, "\x82\x01"s, "\x82\x80"s}) {
    EXPECT_THAT(refusal(seal_save(before + std::string(1'000'000, '\x7F'))),
                HasSubstr("malformed"));
  }
  EXPECT_THAT(refusal(seal_save("\x9B" + std::string(8, '\xFF'))), HasSubstr("malformed"));
  EXPECT_THAT(refusal(seal_save("\x9A\0\x40\0\0"s + std::string(1 << 22, '\xA0'))),
              HasSubstr("limit of 4000000"));
}

TEST(BadSave, EveryTruncationAndEveryFlippedBitIsNoticed) {
  const Folder folder;
  SavedGame game(folder);
  const std::string whole = good();
  for (std::size_t at = 0; at < whole.size(); ++at) {
    ASSERT_FALSE(detail::SaveAccess::restore_bytes(game.saves, whole.substr(0, at)));
    for (int bit = 0; bit < 8; ++bit) {
      std::string bytes = whole;
      bytes[at] = static_cast<char>(bytes[at] ^ (1 << bit));
      ASSERT_FALSE(detail::SaveAccess::restore_bytes(game.saves, bytes));
    }
  }
  EXPECT_FALSE(game.stack.running());
}

TEST(BadSave, DamageBehindAGoodChecksumRestoresAllOrNothing) {
  const Folder folder;
  SavedGame game(folder);
  const std::string whole = good_body();
  std::mt19937 random(1);
  int restored = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string body = whole;
    body[random() % body.size()] = static_cast<char>(random());
    game.stack.change_all<Unsaved>();
    const SaveResult result =
        detail::SaveAccess::restore_bytes(game.saves, detail::seal_save(body));
    restored += result ? 1 : 0;
    ASSERT_THAT(outline(game.stack), ::testing::StartsWith(result ? "Play Note:" : "Unsaved"));
  }
  EXPECT_GT(restored, 100);
  EXPECT_LT(restored, 1900);
}

struct Fragile : State, Saveable {
  static constexpr SavedAs saved_as{"Fragile"};
  explicit Fragile(bool breaks = false) {
    use<Random>().next();
    if (breaks) throw std::runtime_error("no level file");
  }
  void fields(Archive& archive) override {
    archive("blob", blob);
    if (twice) archive("blob", blob);
  }
  std::vector<std::byte> blob;
  bool twice = false;
};

TEST(BadSave, ConstructorThatThrowsLeavesTheGameAsItWas) {
  const Folder folder;
  SavedGame game(folder);
  game.saves.add<Fragile>(true);
  game.stack.push<Play>();
  game.stack.push<Fragile>();
  game.stack.settle();
  ASSERT_OK(game.saves.save("slot"));
  const Random before = game.random;
  EXPECT_THAT(game.saves.restore("slot").error, HasSubstr("no level file"));
  EXPECT_EQ(outline(game.stack), "Play Fragile");
  EXPECT_FALSE(game.stack.find<Play>()->restored());
  EXPECT_EQ(game.random, before);
}

TEST(BadSave, IsSetAsideWhenANewOneTakesItsName) {
  for (const std::string& bad : {good().substr(0, 50), with(good_body(), "Note", "Nope")}) {
    const Folder folder;
    folder.write("saves/slot.save", bad);
    SavedGame game(folder);
    EXPECT_TRUE(game.saves.exists("slot"));
    EXPECT_FALSE(game.saves.restore("slot"));
    game.stack.push<Play>();
    for (int again = 0; again < 2; ++again) {
      game.run(1);
      ASSERT_OK(game.saves.save("slot"));
      EXPECT_THAT(game.session.warnings(), ElementsAre(HasSubstr("slot.save.bad-1")));
    }
    EXPECT_EQ(folder.read("saves/slot.save.bad-1"), bad);
    EXPECT_TRUE(SavedGame(folder).saves.restore("slot"));
  }
}

TEST(BadSave, IsNeverWrittenOverAGoodOne) {
  const Folder folder;
  folder.write("saves/slot.save", good());
  SavedGame game(folder);
  game.stack.push<Unsaved>();
  game.stack.settle();
  EXPECT_THAT(game.saves.save("slot").error, HasSubstr("no state on the stack is saved"));

  game.stack.push<Fragile>();
  game.stack.settle();
  EXPECT_THAT(game.saves.save("slot").error, HasSubstr("use<Saves>().add<Fragile>()"));

  game.saves.add<Fragile>();
  game.stack.find<Fragile>()->blob.resize(16 << 20);
  EXPECT_THAT(game.saves.save("slot").error, HasSubstr("limit of 16 MB"));

  game.stack.find<Fragile>()->twice = true;
  EXPECT_THAT(game.saves.save("slot").error, HasSubstr("Fragile: lists the field \"blob\" twice"));

  game.session.data.flush();
  EXPECT_EQ(folder.read("saves/slot.save"), good());
}

}  // namespace entracte::storage_test::bad_saves_test
