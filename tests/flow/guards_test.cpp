#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::guards {

struct Confirm : Returns<bool> {};

struct F3Guards : Rig {
  Probe& add_editor() {
    Probe& editor = add("Editor");
    asking = guard(editor, [&editor]() -> Verdict { return editor.push<Confirm>(); });
    return editor;
  }
  void answer(bool yes) {
    stack.settle();
    stack.find<Confirm>()->pop(yes);
  }
  Handle asking;
};

TEST_F(F3Guards, ARefusalRemovesNothing) {
  bool dirty = true;
  Probe& root = add("Root");
  Probe& editor = open(root, "Editor");
  open(editor, "Palette", layer::hud);
  guard(editor, [&] { return !dirty; });
  root.change(make("Next"));
  EXPECT_EQ(settled(), "destroy Next");
  dirty = false;
  root.change(make("Next"));
  EXPECT_EQ(names(), "Next");
}

TEST_F(F3Guards, AQuestionDecides) {
  Probe& editor = add_editor();
  editor.pop();
  EXPECT_EQ(names(), "Editor Confirm");
  answer(false);
  EXPECT_EQ(names(), "Editor");
  editor.pop();
  answer(true);
  EXPECT_EQ(names(), "");
}

TEST_F(F3Guards, AStateCanAskFromUnderTheAsker) {
  open(add_editor(), "Pause").change_all(make("Title"));
  EXPECT_EQ(names(), "Editor Pause Confirm");
  answer(true);
  EXPECT_EQ(names(), "Title");
}

TEST_F(F3Guards, RepeatsAreDroppedAndAnotherChangeSupersedes) {
  Probe& editor = add_editor();
  editor.change(make("First"));
  editor.change(make("First"));
  EXPECT_EQ(settled(), "pause Editor, destroy First");
  editor.change(make("Second"));
  EXPECT_EQ(settled(), "destroy First");
  EXPECT_EQ(names(), "Editor Confirm");
  answer(true);
  EXPECT_EQ(names(), "Second");
}

TEST_F(F3Guards, TheRequestRejoinsOnlyWhenItsAskerRuns) {
  add_editor().pop();
  Probe& cover = add("Cover");
  answer(true);
  EXPECT_EQ(names(), "Editor Cover");
  cover.pop();
  EXPECT_EQ(names(), "");
}

TEST_F(F3Guards, EveryLeavingStateIsAskedOnce) {
  add_editor();
  add_editor();
  stack.change_all(make("Title"));
  answer(true);
  EXPECT_EQ(names(), "Editor Editor Confirm");
  answer(true);
  EXPECT_EQ(names(), "Title");
}

TEST_F(F3Guards, ClosingTheWindowAsksOnce) {
  add_editor();
  detail::request_close(stack);
  detail::request_close(stack);
  EXPECT_EQ(names(), "Editor Confirm");
  answer(true);
  stack.settle();
  EXPECT_FALSE(stack.running());
}

TEST_F(F3Guards, QuitAndFailAreNotGuarded) {
  add_editor().pop();
  stack.quit();
  EXPECT_EQ(names(), "");
  EXPECT_FALSE(stack.running());
  Probe& editor = add_editor();
  editor.pop();
  editor.fail("disk");
  EXPECT_EQ(names(), "");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::failed));
}

TEST_F(F3Guards, ACancelledGuardLetsTheRequestGo) {
  add_editor();
  stack.change_all(make("Title"));
  stack.settle();
  asking.cancel();
  EXPECT_EQ(names(), "Title");
}

TEST_F(F3Guards, OneMadeInAConstructorCounts) {
  struct Stubborn : State {
    Stubborn() {
      guard(*this, [] { return false; });
    }
  };
  stack.push<Stubborn>();
  stack.pop();
  EXPECT_EQ(names(), "Stubborn");
}

TEST_F(F3Guards, BeforeQuitSeesTheWholeStack) {
  add("A");
  before_quit(stack, [&] { log.push_back("saving " + std::to_string(stack.size())); });
  stack.quit();
  EXPECT_EQ(settled(), "saving 1, exit A, destroy A");
}

}  // namespace entracte::testing::guards
