#include "storage/saved_game.hpp"

namespace entracte::storage_test::save_moments_test {

/// Its first phase is a `Note`. A test says what `on_empty` does.
struct Turns : State, Saveable {
  static constexpr SavedAs saved_as{"Turns"};
  void fields(Archive& archive) override { archive("gap", keeps_gap_in_field); }
  void on_enter() override {
    child_stack(*this).on_empty([this] { when_empty(); });
    if (!restored()) child_stack(*this).push<Note>("first");
    after(*this, 500ms, [] {});  // A banner, say.
    if (keeps_gap_in_field) begin_gap();
  }
  void begin_gap() {
    after(*this, 30s, [this] { refill(); });
  }
  void refill() { child_stack(*this).push<Note>("next"); }
  std::function<void()> when_empty = [this] { refill(); };
  bool keeps_gap_in_field = false;
};

struct Late : Turns {
  static constexpr SavedAs saved_as{"Late"};
  void on_enter() override {
    child_stack(*this).on_empty([this] { refill(); });
    push<Unsaved>().then([this] { refill(); });
  }
};

class SaveMoments : public ::testing::Test {
 protected:
  SaveMoments() {
    game.saves.add<Turns>();
    game.stack.push<Turns>();
    game.run(1);
  }
  Turns& turns() { return *game.stack.find<Turns>(); }
  void end_phase(std::function<void()> when_empty) {
    turns().when_empty = std::move(when_empty);
    child_stack(turns()).pop();
    game.run(1);
  }
  std::string restored_phases() {
    EXPECT_EQ(game.saves.restore("slot").error, "");
    game.run(2);
    return outline(child_stack(turns()));
  }

  std::string told;  // These two outlive the game's callbacks.
  std::string refused;
  Folder folder;
  SavedGame game{folder};
};

TEST_F(SaveMoments, ASaveFromOnEmptyHoldsTheNextPhase) {
  end_phase([&] {
    ASSERT_OK(game.saves.save("slot"));
    turns().refill();
  });
  game.run(1);
  EXPECT_EQ(restored_phases(), "Note:next");
}

TEST_F(SaveMoments, ASaveWaitsForTheTimerThatRefills) {
  end_phase([&] { after(turns(), 1s, [&] { turns().refill(); }); });
  EXPECT_FALSE(game.saves.can_save());
  ASSERT_OK(game.saves.save("slot"));
  game.run(50);
  EXPECT_FALSE(game.saves.exists("slot"));
  game.run(60);
  EXPECT_TRUE(game.saves.can_save());
  EXPECT_EQ(restored_phases(), "Note:next");
}

TEST_F(SaveMoments, ASaveThatStillWaitsWhenTheOwnerLeavesHasFailed) {
  ASSERT_OK(game.saves.save("slot", "good"));
  end_phase([&] { after(turns(), 1s, [&] { turns().refill(); }); });
  ASSERT_OK(game.saves.save("slot", "between phases"));
  turns().change<Note>();
  game.run(2);
  EXPECT_EQ(game.saves.status("slot"), SaveStatus::failed);
  EXPECT_EQ(game.saves.info("slot")->label, "good");
}

TEST_F(SaveMoments, NotesComeBackWithTheInfo) {
  game.saves.add_hooks({.describe = [](SaveInfo& info) { info.notes["hero"] = "Zoë"; }});
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_EQ(game.saves.info("slot")->notes.at("hero"), "Zoë");
}

TEST_F(SaveMoments, UnderADialogThatRefillsASaveIsRefused) {
  end_phase([&] { turns().push<Unsaved>().then([&] { turns().refill(); }); });
  EXPECT_THAT(game.saves.save("slot").error, HasSubstr("Turns is paused between two phases"));
}

TEST_F(SaveMoments, ASaveWaitsForWhateverOnEmptyLeadsTo) {
  struct Go {};
  const auto refill_later = [&] { after(turns(), 1s, [&] { turns().refill(); }); };
  const auto intermission = [&]() -> Task {
    co_await delay(1s);
    refill_later();
  };
  Handle handle = after(turns(), 1h, [] {});
  const std::vector<std::function<void()>> ways{
      [&] {
        handle.cancel();
        refill_later();
      },
      [&] { after(turns(), 1s, refill_later); }, [&] { start_task(turns(), intermission()); },
      [&] { turns().push<Unsaved>(layer::hud).then(refill_later); },
      [&] {
        handle = subscribe<Go>(turns(), [&](const Go& /*go*/) {
          refill_later();
          handle.cancel();
        });
      }};
  for (std::size_t way = 0; way < ways.size(); ++way) {
    end_phase(ways[way]);
    for (int tick = 0; child_stack(turns()).size() == 0; ++tick) {
      ASSERT_FALSE(game.saves.can_save()) << way << " at " << tick;
      if (tick == 50) game.stack.broadcast(Go{});
      if (auto* banner = game.stack.find<Unsaved>(); banner && tick == 50) banner->pop();
      game.run(1);
    }
    EXPECT_TRUE(game.saves.can_save());
  }
}

TEST_F(SaveMoments, WorkThatHasEndedOrIsAnothersHoldsUpNoSave) {
  every(turns(), 1s, [] {});
  end_phase([&] {
    after(turns(), 1s, [] {});
    guard(turns(), [] { return true; });
    turns().push<Unsaved>(layer::hud);
  });
  game.run(100);
  EXPECT_TRUE(game.saves.can_save());
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_EQ(restored_phases(), "");
}

TEST_F(SaveMoments, ASavedStateWhoseAnswerRefillsLeadsToOnEmptyAgain) {
  end_phase([&] { turns().push<Note>("shop").then([&] { turns().refill(); }); });
  EXPECT_FALSE(game.saves.can_save());
  game.run(1000);
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_EQ(restored_phases(), "");
  game.stack.pop();
  game.run(1);
  EXPECT_EQ(outline(child_stack(turns())), "Note:next");
}

TEST_F(SaveMoments, ASaveWaitsForAFirstPhaseThatFollowsADialog) {
  game.saves.add<Late>();
  game.stack.change<Late>();
  game.run(1);
  EXPECT_FALSE(game.saves.can_save());
  game.stack.pop();
  game.run(1);
  EXPECT_TRUE(game.saves.can_save());
}

TEST_F(SaveMoments, AChildStackThatNothingRefillsIsSavedEmpty) {
  every(turns(), 1s, [] {});
  end_phase([] {});
  EXPECT_TRUE(game.saves.can_save());
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_EQ(restored_phases(), "");
}

TEST_F(SaveMoments, AfterTenSecondsItSavesAndARestoreCallsOnEmptyAgain) {
  end_phase([&] { turns().begin_gap(); });
  game.run(990);
  EXPECT_FALSE(game.saves.can_save());
  game.run(10);
  EXPECT_TRUE(game.saves.can_save());
  ASSERT_OK(game.saves.save("slot"));

  // Also if it is saved again before it has run, as under the pause menu that Continue opens.
  ASSERT_OK(game.saves.restore("slot", [](State& top) { top.push<Unsaved>(); }));
  game.run(5);
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_EQ(restored_phases(), "Note:next");
}

TEST_F(SaveMoments, AnOwnerThatTakesUpALongGapItselfGetsNoSecondOnEmpty) {
  end_phase([&] { turns().begin_gap(); });
  turns().keeps_gap_in_field = true;
  game.run(1000);
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_EQ(restored_phases(), "");
  game.run(3000);
  EXPECT_EQ(outline(child_stack(turns())), "Note:next");
}

TEST_F(SaveMoments, APhaseThatIsNotSavedHasEndedAfterARestore) {
  end_phase([&] { child_stack(turns()).push<Unsaved>(); });
  game.run(1);
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_EQ(restored_phases(), "Note:next");
}

TEST_F(SaveMoments, ARequestToReplaceASavedStateIsNoMomentForAnAutosave) {
  turns().change<Note>();
  EXPECT_FALSE(game.saves.can_save());
  game.stack.settle();
  EXPECT_TRUE(game.saves.can_save());
}

struct Fragile : State, Saveable {
  static constexpr SavedAs saved_as{"Fragile"};
  Fragile() {
    load(*this, [this](LoadProgress& progress) {
      if (fails_to_load) progress.fail("no map");
    });
  }
  void fields(Archive& archive) override {
    archive("load", fails_to_load)("enter", fails_to_enter);
  }
  void on_enter() override {
    if (fails_to_enter) fail("no door");
  }
  bool fails_to_load = false;
  bool fails_to_enter = false;
};

class WholeRestore : public SaveMoments {
 protected:
  Fragile& add_fragile(Stack& stack) {
    game.saves.add<Fragile>();
    stack.push<Fragile>();
    while (!stack.find<Fragile>()) game.run(1);
    return *stack.find<Fragile>();
  }
};

TEST_F(WholeRestore, AFailedLoadChangesNothing) {
  Fragile& fragile = add_fragile(game.stack);
  fragile.fails_to_load = true;
  ASSERT_OK(game.saves.save("slot"));
  EXPECT_THAT(game.saves.restore("slot").error, HasSubstr("Fragile could not be loaded: no map"));
  EXPECT_EQ(outline(game.stack), "Turns Fragile");
  EXPECT_FALSE(fragile.restored());
}

TEST_F(WholeRestore, AStateThatFailsInAChildStackLeavesNoHalfToSave) {
  add_fragile(child_stack(turns())).fails_to_enter = true;
  game.stack.push<Note>("above");
  game.stack.settle();
  ASSERT_OK(game.saves.save("slot"));

  game.stack.on_error([](const Error& /*error*/) {});
  game.saves.add_hooks({.restore_failed = [&](const std::string& error) { told = error; }});
  before_quit(game.stack, [&] { refused = game.saves.save("slot").error; });
  ASSERT_OK(game.saves.restore("slot", [](State& /*top*/) { ADD_FAILURE(); }));
  EXPECT_EQ(outline(game.stack), "");
  EXPECT_EQ(game.stack.exit_code(), 1);
  EXPECT_THAT(told, HasSubstr("Fragile failed: no door"));
  EXPECT_THAT(refused, HasSubstr("a restore has failed"));
}

}  // namespace entracte::storage_test::save_moments_test
