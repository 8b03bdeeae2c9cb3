#include <gmock/gmock.h>

#include "storage/saved_game.hpp"

namespace entracte::storage_test::rewind_test {

using ::testing::HasSubstr;

struct Rewinding : ::testing::Test {
  Rewinding() {
    game.stack.provide(rewind);
    game.stack.push<Note>("a");
    game.stack.settle();
  }

  std::string& text() {
    game.stack.settle();
    return game.stack.find<Note>()->text;
  }
  /// One move of a puzzle for each letter.
  void type(std::string_view letters) {
    for (const char letter : letters) {
      ASSERT_OK(rewind.snapshot());
      text() += letter;
    }
  }

  Folder folder;
  SavedGame game{folder};
  Rewind rewind{game.stack, game.saves};
};

TEST_F(Rewinding, BackAndForwardUndoAndRedoAndANewMoveEndsTheWayForward) {
  type("bcd");
  ASSERT_OK(rewind.back());
  EXPECT_EQ(text(), "abc");
  ASSERT_OK(rewind.back(99));
  EXPECT_EQ(text(), "a");
  EXPECT_THAT(rewind.back().error, HasSubstr("no snapshot"));
  ASSERT_OK(rewind.forward(3));
  EXPECT_EQ(text(), "abcd");
  ASSERT_OK(rewind.back(2));
  EXPECT_EQ(text(), "ab");
  EXPECT_EQ(rewind.steps_forward(), 2);
  type("x");
  EXPECT_FALSE(rewind.forward());
  EXPECT_FALSE(rewind.back(0));
  EXPECT_EQ(rewind.steps_back(), 2);
  EXPECT_TRUE(game.saves.names().empty());
}

TEST_F(Rewinding, ARetryCanBeRepeated) {
  EXPECT_FALSE(rewind.retry());
  type("bc");
  for (int round = 0; round < 2; ++round) {
    text() += "oops";
    ASSERT_OK(rewind.retry());
    EXPECT_EQ(text(), "ab");
  }
}

TEST_F(Rewinding, TheGameGoesOnFromASnapshotAsItDidTheFirstTime) {
  game.stack.change_all<Play>();
  game.stack.settle();
  child_stack(*game.stack.top(), 3).push<Play>();
  const auto scores = [&] {
    return std::pair(game.stack.find<Play>()->score,
                     child_stack(*game.stack.top(), 3).find<Play>()->score);
  };
  rewind.snapshot_every(10);
  game.run(35);
  const auto first = scores();
  ASSERT_EQ(rewind.steps_back(), 3);
  ASSERT_OK(rewind.back(2));
  game.run(15);
  EXPECT_EQ(scores(), first);
}

TEST_F(Rewinding, NoSnapshotsPileUpUnderAMenu) {
  rewind.snapshot_every(1);
  game.run(5);
  const int before = rewind.steps_back();
  game.stack.push<Unsaved>();
  game.run(50);
  EXPECT_EQ(rewind.steps_back(), before);
  ASSERT_OK(rewind.back());
  EXPECT_EQ(outline(game.stack), "Note:a");
}

struct Runner : State, Saveable {
  static constexpr SavedAs saved_as{"Runner"};
  explicit Runner(const bool* key) : rewinding(key) {}
  void fields(Archive& archive) override { archive("x", x); }
  void on_enter() override { EXPECT_TRUE(use<Rewind>().snapshot()); }
  void on_update(const Tick& /*tick*/) override {
    if (!*rewinding) return void(++x);
    EXPECT_TRUE(use<Rewind>().back());
    EXPECT_THAT(use<Rewind>().back().error, HasSubstr("under way"));
  }
  const bool* rewinding;
  int x = 0;
};

TEST_F(Rewinding, AHeldKeyGoesBackOneSnapshotInEachUpdate) {
  bool held = false;
  game.saves.add<Runner>(&held);
  game.stack.change_all<Runner>(&held);
  rewind.snapshot_every(1);
  game.run(20);
  held = true;
  game.run(6);
  EXPECT_EQ(game.stack.find<Runner>()->x, 15);
}

TEST_F(Rewinding, TheOldestMakeRoomAndOneThatCannotFitChangesNothing) {
  type("b");
  const std::size_t budget = rewind.bytes_used() * 7 / 2;
  rewind.set_budget(budget);
  type("cdefg");
  EXPECT_EQ(rewind.steps_back(), 3);
  EXPECT_LE(rewind.bytes_used(), budget);

  text().append(budget, 'x');
  EXPECT_THAT(rewind.snapshot().error, HasSubstr("set_budget"));
  ASSERT_OK(rewind.back(3));
  EXPECT_EQ(text(), "abcd");
  rewind.set_budget(0);
  EXPECT_EQ(rewind.bytes_used(), 0U);
  EXPECT_EQ(rewind.steps_forward(), 0);
}

TEST_F(Rewinding, AnAutomaticSnapshotThatFailsIsReportedOnce) {
  std::vector<std::string> errors;
  game.stack.on_error([&](const Error& error) { errors.push_back(error.message); });
  rewind.set_budget(10);
  rewind.snapshot_every(2);
  game.run(10);
  EXPECT_THAT(errors, ::testing::ElementsAre(HasSubstr("the budget is 10")));
}

TEST_F(Rewinding, OnlyTheGuardsOfUnsavedStatesAreAskedAndARefusalChangesNothing) {
  type("b");
  guard(*game.stack.top(), [] { return false; });
  game.stack.push<Unsaved>();
  game.stack.settle();
  const Handle editor = guard(*game.stack.top(), [] { return false; });
  ASSERT_OK(rewind.back());
  EXPECT_EQ(outline(game.stack), "Note:ab Unsaved");
  EXPECT_EQ(rewind.steps_back(), 1);
  editor.cancel();
  ASSERT_OK(rewind.back());
  EXPECT_EQ(outline(game.stack), "Note:a");
}

TEST_F(Rewinding, ASnapshotThatTheGameRefusesChangesNothing) {
  game.stack.change_all<Play>();
  game.stack.settle();
  game.saves.add_hooks({.construct = [](auto&&...) -> std::unique_ptr<State> {
    throw std::runtime_error("no memory");
  }});
  ASSERT_OK(rewind.snapshot());
  const State* before = game.stack.top();
  EXPECT_THAT(rewind.back().error, HasSubstr("no memory"));
  game.stack.settle();
  EXPECT_EQ(game.stack.top(), before);
  EXPECT_EQ(rewind.steps_back(), 1);
}

TEST_F(Rewinding, ASnapshotWaitsForAChildStackToBeFilled) {
  child_stack(*game.stack.top()).push<Note>("phase");
  ASSERT_OK(rewind.snapshot());
  EXPECT_EQ(rewind.steps_back(), 0);
  game.run(1);
  ASSERT_OK(rewind.back());
  game.stack.settle();
  EXPECT_EQ(outline(child_stack(*game.stack.top())), "Note:phase");
}

TEST_F(Rewinding, RestoringASaveForgetsTheSnapshots) {
  ASSERT_OK(game.saves.save("slot"));
  type("b");
  ASSERT_OK(game.saves.restore("slot"));
  EXPECT_EQ(text(), "a");
  EXPECT_EQ(rewind.steps_back(), 0);
}

TEST_F(Rewinding, AStepIsACutUnlessItNamesATransition) {
  set_default_transition(game.stack, Transition(1s));
  game.stack.push<Note>("b").with(Transition());
  game.stack.settle();
  type("c");
  ASSERT_OK(rewind.back());
  game.run(1);
  EXPECT_FALSE(transition_progress(game.stack));
  ASSERT_OK(rewind.forward(1, Transition(100ms)));
  game.run(5);
  EXPECT_EQ(transition_progress(game.stack), 0.5f);
}

}  // namespace entracte::storage_test::rewind_test
