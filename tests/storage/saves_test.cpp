#include <unordered_set>

#include "storage/saved_game.hpp"
#include "storage/saves/checksum.hpp"

namespace entracte::storage_test::saves_test {

using namespace std::string_literals;

/// Saves what `set_up` builds as "slot".
template <class SetUp>
void save_game(const Folder& folder, SetUp set_up) {
  SavedGame game(folder);
  set_up(game);
  game.stack.settle();
  ASSERT_OK(game.saves.save("slot"));
}

TEST(Saves, ContinuedGamePlaysOnExactlyAsIfItHadNeverStopped) {
  const Folder folder;
  SavedGame unbroken(folder);
  unbroken.stack.push<Play>();
  unbroken.run(50);
  ASSERT_OK(unbroken.saves.save("slot"));
  unbroken.session.data.flush();
  unbroken.run(50);

  SavedGame continued(folder, "Test", 99);
  continued.stack.push<Unsaved>();
  continued.run(7);
  ASSERT_OK(continued.saves.restore("slot"));
  continued.run(50);

  ASSERT_EQ(outline(continued.stack), "Play");
  Play& play = *continued.stack.find<Play>();
  EXPECT_TRUE(play.restored());
  EXPECT_EQ(play.score, unbroken.stack.find<Play>()->score);
  EXPECT_EQ(play.balls.at(2).x, unbroken.stack.find<Play>()->balls.at(2).x);
  EXPECT_EQ(detail::inspect(play).time, 1s);
  EXPECT_EQ(continued.random, unbroken.random);
}

struct Arena {};

struct Aim : State, Saveable {
  static constexpr SavedAs saved_as{"Aim"};
  void fields(Archive& /*archive*/) override {}
  Arena* arena = try_use<Arena>();
};

struct Turn : Aim {
  static constexpr SavedAs saved_as{"Turn"};
  void on_enter() override {
    if (!restored()) push<Aim>();
  }
};

struct Match : State, Saveable {
  static constexpr SavedAs saved_as{"Match"};
  Match() { provide(*this, arena); }
  void fields(Archive& /*archive*/) override {}
  void on_enter() override {
    if (!restored()) child_stack(*this).push<Turn>();
  }
  Arena arena;
};

TEST(Saves, RestoredConstructorsFindWhatTheConstructorsOfAllTheirOpenersProvide) {
  const auto add_types = [](SavedGame& game) {
    game.saves.add<Match>();
    game.saves.add<Turn>();
    game.saves.add<Aim>();
  };
  const Folder folder;
  save_game(folder, [&](SavedGame& game) {
    add_types(game);
    game.stack.push<Match>();
  });

  SavedGame game(folder);
  add_types(game);
  ASSERT_OK(game.saves.restore("slot"));
  game.run(1);
  Match& match = *game.stack.find<Match>();
  Stack& phases = child_stack(match);
  ASSERT_EQ(phases.size(), 2U);
  EXPECT_EQ(phases.find<Turn>()->arena, &match.arena);
  EXPECT_EQ(phases.find<Aim>()->arena, &match.arena);
}

TEST(Saves, KeepOrderLayersAndOpenersAndLeaveOutOtherStates) {
  const Folder folder;
  save_game(folder, [](SavedGame& game) {
    game.stack.push<Unsaved>();
    game.stack.push<Play>();
    game.stack.settle();
    game.stack.top()->push<Unsaved>(layer::hud);
    game.stack.settle();
    game.stack.top()->push<Note>("opened", layer::modal);
    game.stack.push<Note>("free", layer::hud);
  });

  SavedGame game(folder);
  ASSERT_OK(game.saves.restore("slot"));
  ASSERT_EQ(outline(game.stack), "Play Note:opened Note:free");
  EXPECT_THAT(detail::visible_states(game.stack), SizeIs(3));
  EXPECT_TRUE(detail::states(game.stack)[0]->is_paused());
  EXPECT_FALSE(detail::states(game.stack)[1]->is_paused());
  game.stack.find<Play>()->pop();
  EXPECT_EQ(outline(game.stack), "Note:free");
}

struct Board : State, Saveable {
  static constexpr SavedAs saved_as{"Board"};
  void fields(Archive& /*archive*/) override {}
  void on_enter() override {
    if (!restored()) child_stack(*this).push<Note>("first");
  }
};

TEST(Saves, KeepChildStacksAtAnyDepth) {
  const Folder folder;
  save_game(folder, [](SavedGame& game) {
    game.saves.add<Board>();
    game.stack.push<Board>();
    game.run(1);
    child_stack(*game.stack.top()).push<Play>();
    child_stack(*game.stack.top(), 5).push<Board>();
    game.run(3);
  });

  SavedGame game(folder);
  game.saves.add<Board>();
  ASSERT_OK(game.saves.restore("slot"));
  ASSERT_EQ(outline(game.stack), "Board");
  Stack& first = child_stack(*game.stack.top());
  Stack& other = child_stack(*game.stack.top(), 5);
  ASSERT_EQ(outline(first), "Note:first Play");
  ASSERT_EQ(outline(other), "Board");
  EXPECT_EQ(outline(child_stack(*other.top())), "Note:first");
  game.run(1);
  EXPECT_EQ(detail::inspect(*first.top()).index, 4U);
}

struct Glitter : State {
  Glitter() : State(layer::hud) { use<Random>().next(); }
  void on_enter() override { use<Random>().next(); }
};

struct Showy : State, Saveable {
  static constexpr SavedAs saved_as{"Showy"};
  Showy() { use<Random>().next(); }
  void fields(Archive& /*archive*/) override {}
  void on_enter() override { push<Glitter>(); }
};

TEST(Saves, WhatAStatePushesOnEnteringGetsItsOldPlaceAndCostsNoRandomNumbers) {
  const Folder folder;
  SavedGame game(folder);
  game.saves.add<Showy>();
  game.stack.push<Showy>();
  game.stack.push<Note>("a");
  game.stack.push<Showy>();
  const std::string before = outline(game.stack);
  const Random random = game.random;
  ASSERT_OK(game.saves.save("slot"));

  ASSERT_OK(game.saves.restore("slot", [](State& top) { top.push<Unsaved>(); }));
  EXPECT_EQ(outline(game.stack), before + " Unsaved");
  EXPECT_EQ(game.random, random);
}

TEST(Saves, WorkFromHooks) {
  struct Quick : Unsaved {
    Quick() : Unsaved(layer::hud) {}
    void on_update(const Tick& tick) override {
      if (tick.index == 2) {
        ASSERT_OK(use<Saves>().save("quick"));
      }
      if (tick.index == 9) {
        ASSERT_OK(use<Saves>().restore("quick"));
      }
    }
  };
  const Folder folder;
  SavedGame game(folder);
  game.stack.push<Play>();
  game.stack.push<Quick>();
  game.run(10);
  ASSERT_EQ(outline(game.stack), "Play");
  EXPECT_EQ(detail::inspect(*game.stack.top()).index, 3U);
}

struct Careful : State, Saveable {
  static constexpr SavedAs saved_as{"Careful"};
  void fields(Archive& /*archive*/) override {}
  void on_pause() override { ASSERT_OK(use<Saves>().save("auto")); }
};

TEST(Saves, AutosaveDuringARestoreHoldsTheWholeStack) {
  const Folder folder;
  SavedGame game(folder);
  game.saves.add<Careful>();
  game.stack.push<Careful>();
  game.stack.push<Note>("a");
  game.stack.push<Note>("b");
  game.stack.settle();
  ASSERT_OK(game.saves.save("auto"));
  for (int again = 0; again < 2; ++again) {
    ASSERT_OK(game.saves.restore("auto"));
    EXPECT_EQ(outline(game.stack), "Careful Note:a Note:b");
  }
}

TEST(Saves, GuardThatRefusesStopsTheWholeRestore) {
  const Folder folder;
  save_game(folder, [](SavedGame& game) {
    game.stack.push<Play>();
    game.stack.push<Note>("a");
  });
  SavedGame game(folder, "Test", 5);
  game.stack.push<Unsaved>();
  game.stack.settle();
  guard(*game.stack.top(), [] { return false; });
  ASSERT_OK(game.saves.restore("slot"));
  EXPECT_EQ(outline(game.stack), "Unsaved");
  EXPECT_EQ(game.random, Random(5));
}

struct Heavy : State, Saveable {
  static constexpr SavedAs saved_as{"Heavy"};
  explicit Heavy(int size) {
    load(*this, [this, size](LoadProgress&) { tiles = size * level; });
  }
  void fields(Archive& archive) override { archive("level", level); }
  int level = 1;
  int tiles = 0;
};

TEST(Saves, RestoredStateGetsItsArgumentsAndLoadsWithItsSavedFields) {
  const Folder folder;
  SavedGame game(folder);
  game.saves.add<Heavy>(100);
  game.stack.push<Heavy>(1);
  while (!game.stack.top()) game.run(1);
  game.stack.find<Heavy>()->level = 3;
  ASSERT_OK(game.saves.save("slot"));
  ASSERT_OK(game.saves.restore("slot"));
  game.stack.settle();
  EXPECT_EQ(game.stack.find<Heavy>()->tiles, 300);
}

struct OldHero : State, Saveable {
  static constexpr SavedAs saved_as{"Hero", 1};
  void fields(Archive& archive) override { archive("hearts", hearts)("dropped", dropped); }
  int hearts = 4;
  std::string dropped = "gone";
};

struct Hero : State, Saveable {
  static constexpr SavedAs saved_as{"Hero", 2};

  void fields(Archive& archive) override {
    archive("health", health)("gold", gold);
    if (archive.version() < 2) {
      int hearts = 0;
      archive("hearts", hearts);
      health = hearts * 20;
    }
  }

  int health = 100;
  int gold = 10;
};

TEST(Saves, OlderVersionIsMigratedAndANewFieldKeepsItsDefault) {
  const Folder folder;
  save_game(folder, [](SavedGame& game) {
    game.saves.add<OldHero>();
    game.stack.push<OldHero>();
  });
  SavedGame game(folder);
  game.saves.add<Hero>();
  ASSERT_OK(game.saves.restore("slot"));
  game.stack.settle();
  EXPECT_EQ(game.stack.find<Hero>()->health, 80);
  EXPECT_EQ(game.stack.find<Hero>()->gold, 10);

  ASSERT_OK(game.saves.save("slot"));
  game.session.data.flush();
  SavedGame older(folder);
  older.saves.add<OldHero>();
  EXPECT_THAT(older.saves.restore("slot").error, HasSubstr("newer version of the game: its Hero"));
}

struct Intro : State, Saveable {
  static constexpr SavedAs saved_as{"Intro"};
  void fields(Archive& archive) override { archive("line", line)("wait", wait); }

  void on_enter() override { start_task(*this, story()); }
  void on_update(const Tick& tick) override { wait -= tick.dt; }

  Task story() {
    while (line < 3) {
      co_await delay(wait);
      ++line;
      wait = 2s;
    }
  }

  int line = 0;
  Duration wait = 2s;
};

TEST(Saves, TaskGoesOnFromItsSavedFields) {
  const Folder folder;
  save_game(folder, [](SavedGame& game) {
    game.saves.add<Intro>();
    game.stack.push<Intro>();
    game.run(150);
  });
  SavedGame game(folder);
  game.saves.add<Intro>();
  ASSERT_OK(game.saves.restore("slot"));
  game.run(49);
  EXPECT_EQ(game.stack.find<Intro>()->line, 0);
  game.run(1);
  EXPECT_EQ(game.stack.find<Intro>()->line, 1);
}

TEST(Saves, HaveNamesOfAnyText) {
  const std::vector<std::string> names = {"%41", "../up", "A", "a", "con", "x\0y"s, "存档 1"};
  const Folder folder;
  {
    SavedGame game(folder);
    for (const std::string& name : names) {
      game.stack.change<Note>(name);
      game.stack.settle();
      ASSERT_OK(game.saves.save(name, "about " + name));
    }
    EXPECT_THAT(game.saves.save("").error, HasSubstr("1 to 64 bytes"));
    EXPECT_THAT(game.saves.save(std::string(65, 'a')).error, HasSubstr("1 to 64 bytes"));
  }
  folder.write("saves/notes.txt", "");
  folder.write("saves/%.save", "");
  EXPECT_TRUE(folder.has("saves/%2e%2e%2fup.save"));
  EXPECT_TRUE(folder.has("saves/%63on.save"));
  {
    SavedGame game(folder);
    ASSERT_EQ(game.saves.names(), names);
    for (const std::string& name : names) {
      EXPECT_EQ(game.saves.info(name)->label, "about " + name);
      EXPECT_EQ(game.saves.info(name)->time, fixed_date());
      ASSERT_OK(game.saves.restore(name));
      EXPECT_EQ(outline(game.stack), "Note:" + name);
      game.saves.remove(name);
      EXPECT_FALSE(game.saves.exists(name) || game.saves.info(name));
      EXPECT_THAT(game.saves.restore(name).error, HasSubstr("no such save"));
    }
  }
  EXPECT_THAT(SavedGame(folder).saves.names(), IsEmpty());
}

struct Bag : State, Saveable {
  static constexpr SavedAs saved_as{"Bag"};
  void fields(Archive& archive) override { archive("items", items)("a", a)("b", b); }
  std::unordered_set<int> items;
  std::vector<int> a;
  std::vector<int> b;
};

TEST(SavedChecksum, FollowsTheFieldsAndNothingElse) {
  const Folder folder;
  SavedGame game(folder);
  game.saves.add<Bag>();
  game.stack.push<Bag>();
  game.stack.push<Unsaved>();
  game.stack.settle();
  EXPECT_EQ(detail::saved_checksum(*game.stack.top()), std::nullopt);

  Bag& bag = *game.stack.find<Bag>();
  std::unordered_set<std::uint64_t> sums;
  const auto is_new = [&] { return sums.insert(detail::saved_checksum(bag).value()).second; };
  bag.items = {1, 2, 30, 400};
  EXPECT_TRUE(is_new());
  bag.items.rehash(1000);
  EXPECT_FALSE(is_new());
  bag.items = {1, 2, 31, 399};
  EXPECT_TRUE(is_new());
  for (const std::vector<int>& values : {std::vector{0}, {0, 0}, {1, 2}, {2, 1}}) {
    bag.a = values;
    bag.b = {};
    EXPECT_TRUE(is_new());
    std::swap(bag.a, bag.b);
    EXPECT_TRUE(is_new());
  }
}

}  // namespace entracte::storage_test::saves_test
