#include "support/rig.hpp"

namespace entracte::testing::requests {

using R1 = Rig;
using R2 = Rig;
using R3 = Rig;
using R4 = Rig;
using R5 = Rig;
using R6 = Rig;
using Borrowed = Rig;

struct Title : Probe {
  explicit Title(Log& log) : Probe(log, "Title") {}
};

TEST_F(R1, AStateThatLeavesLivesUntilItsHookReturns) {
  add("A").updating = [&](Probe& self) {
    self.change(make("B"));
    EXPECT_EQ(stack.top(), &self);
    log.emplace_back(self.state_name());
  };
  run(1);
  EXPECT_EQ(take(), "update A, A, exit A, destroy A, enter B");
}

TEST_F(R1, TheNewStateIsConstructedAtOnce) {
  struct Eager : State {
    explicit Eager(std::unique_ptr<int> value, int& seen) { seen = *value; }
  };
  int seen = 0;
  stack.push<Eager>(std::make_unique<int>(4), seen);
  EXPECT_EQ(seen, 4);
  EXPECT_EQ(stack.size(), 0U);
  EXPECT_TRUE(stack.running());
}

TEST_F(R1, RequestsFromHooksGoAheadOfThoseWaiting) {
  stack.push(make("A", layer::hud, [&](Probe& self) {
    self.push(make("A1", layer::hud));
    self.push(make("A2", layer::hud));
  }));
  stack.push(make("B", layer::hud));
  EXPECT_EQ(names(), "A A1 A2 B");
}

TEST_F(R1, RedirectsSettleBeforeTheNextDraw) {
  const auto to = [&](const char* name, const Probe::Action& next) {
    return [=, this](Probe& self) { self.change(make(name, layer::screen, next)); };
  };
  stack.push(make("A", layer::screen, to("B", to("C", to("D", {})))));
  stack.draw();
  EXPECT_THAT(take(), ::testing::EndsWith("destroy C, enter D, draw D"));
}

TEST_F(R1, DrawSettlesBeforeOnly) {
  add("A").drawing = [](Probe& self) { self.pop(); };
  stack.draw();
  EXPECT_EQ(take(), "draw A");
  EXPECT_EQ(settled(), "exit A, destroy A");
}

TEST_F(R1, HandleAndBroadcastSettleBeforeAndAfter) {
  for (const bool broadcast : {false, true}) {
    auto state = make("A");
    state->receiving = [](Probe& self, Event&) { self.pop(); };
    stack.push(std::move(state));
    broadcast ? stack.broadcast(1) : stack.handle(1);
    EXPECT_EQ(take(), "enter A, event A, exit A, destroy A");
  }
}

TEST_F(R1, NothingIsLeftFromAnEarlierVisit) {
  struct Level : State {
    Level() = default;
    explicit Level(int chosen) : number(chosen) {}
    int number = 1;
  };
  stack.push<Level>(7);
  stack.pop();
  stack.push<Level>();
  stack.settle();
  EXPECT_EQ(stack.find<Level>()->number, 1);
}

TEST_F(R2, PopAndChangeAreAboutTheAskerWhereverItSits) {
  Probe& a = add("A");
  Probe& b = add("B");
  add("C");
  b.change(make("N"));
  EXPECT_EQ(names(), "A N C");
  a.pop();
  EXPECT_EQ(names(), "N C");
}

TEST_F(R2, PushAddsOnTopAndChangeAllReplacesEverything) {
  Probe& a = add("A");
  add("B", layer::hud);
  a.push(make("C"));
  EXPECT_EQ(names(), "A B C");
  a.change_all(make("D"));
  EXPECT_EQ(names(), "D");
}

TEST_F(R2, OneClosesAndAnotherOpensInEitherOrder) {
  for (const bool close_first : {false, true}) {
    Probe& play = add("Play");
    Probe& x = open(play, "X", layer::hud);
    if (close_first) x.pop();
    play.push(make("Y"));
    if (!close_first) x.pop();
    EXPECT_EQ(names(), "Play Y");
    play.pop();
  }
}

TEST_F(R2, PopToUncoversTheNearestAtOrBeneathAndKeepsHuds) {
  stack.push<Title>(log);
  stack.push<Title>(log);
  add("Hud", layer::hud);
  Probe& asker = add("Asker");
  add("Almost", {.update_below = true, .draw_below = true});
  stack.push<Title>(log);
  asker.pop_to<Title>();
  EXPECT_EQ(names(), "Title Title Hud");
  add("Menu");
  stack.find<Title>()->pop_to<Title>();
  EXPECT_EQ(names(), "Title Title Hud");
}

TEST_F(R3, WhatAStateOpenedClosesWithIt) {
  Probe& a = add("A");
  Probe& child = open(a, "Child");
  add("Other");
  open(child, "Grandchild", layer::hud);
  a.pop();
  EXPECT_EQ(settled(),
            "exit Grandchild, destroy Grandchild, exit Child, destroy Child, exit A, destroy A");
  EXPECT_EQ(names(), "Other");
}

TEST_F(R3, AHudClosesWithItsOpenerInPopTo) {
  stack.push<Title>(log);
  Probe& play = add("Play");
  open(play, "Hud", layer::hud);
  play.pop_to<Title>();
  EXPECT_EQ(names(), "Title");
}

TEST_F(R3, AReplacementHasTheSameOpenerAndNoneOfItsChildren) {
  Probe& a = add("A");
  Probe& b = open(a, "B");
  open(b, "Child");
  b.change(make("C"));
  EXPECT_EQ(names(), "A C");
  a.pop();
  EXPECT_EQ(names(), "");
}

TEST_F(R4, TheStackAsksAboutWhateverIsOnTopByThen) {
  Probe& a = add("A");
  stack.push(make("B"));
  stack.change(make("C"));
  stack.push(make("D"));
  stack.pop();
  EXPECT_EQ(names(), "A C");
  a.pop();
  EXPECT_EQ(names(), "C");
}

TEST_F(R4, ChangeOnAnEmptyStackPushes) {
  stack.change(make("A"));
  EXPECT_EQ(settled(), "enter A");
}

TEST_F(R5, DoubleBackPopsOnceAndIsTraced) {
  auto& trace = detail::extension<DropTrace>(stack);
  add("Menu");
  Probe& options = add("Options");
  options.pop();
  options.pop();
  EXPECT_EQ(settled(), "exit Options, destroy Options, resume Menu");
  EXPECT_THAT(trace.drops, ElementsAre("Options: pop: its asker has gone"));
}

TEST_F(R5, AStateRemovedByAnotherCanOnlyQuit) {
  Probe& a = add("A");
  Probe& b = open(a, "B");
  a.change(make("C"));
  b.push(make("Never"));
  b.change_all(make("Nor"));
  b.quit(3);
  EXPECT_EQ(settled(),
            "exit B, destroy Never, destroy Nor, destroy B, exit A, destroy A, enter C, exit C, "
            "destroy C");
  EXPECT_EQ(stack.exit_code(), 3);
}

TEST_F(R5, PopThenPushWorksAndPassesOnTheOpener) {
  Probe& root = add("Root");
  Probe& a = open(root, "A");
  a.pop();
  a.push(make("B"));
  a.change(make("Dropped"));
  EXPECT_EQ(names(), "Root B");
  root.pop();
  EXPECT_EQ(names(), "");
}

TEST_F(R5, PopThenPushHasNoOpenerIfThatHasGoneToo) {
  Probe& root = add("Root");
  Probe& a = open(root, "A");
  a.pop();
  root.change(make("New"));
  a.push(make("B"));
  EXPECT_EQ(names(), "New B");
  EXPECT_EQ(detail::inspect(*stack.top()).opener, nullptr);
}

TEST_F(R5, AStateThatWaitsToEnterIsJudgedInItsTurn) {
  Probe kept(log, "Kept");
  stack.push(kept);
  kept.push(make("Child"));
  EXPECT_EQ(names(), "Kept Child");

  auto owned = make("Refused");
  Probe& refused = *owned;
  stack.quit();
  stack.push(std::move(owned));
  refused.push(make("Never"));
  log.clear();
  EXPECT_THAT(settled(), ::testing::StartsWith("destroy Never, destroy Refused, exit Child"));
}

// A member of the library's own would hide each of these inside a state.
constexpr int origin = 2;
int give(int value) { return value; }
int make() { return 1; }

TEST(State, HidesNoneOfTheUsersCommonNames) {
  struct User : State {
    int sum = origin + give(3) + make();
  };
  EXPECT_EQ(User().sum, 6);
}

TEST_F(R6, QuitTakesItsTurnAndDiscardsWhatIsBehind) {
  add("A");
  stack.push(make("B"));
  stack.quit(2);
  stack.push(make("Never"));
  stack.quit(9);
  EXPECT_EQ(settled(), "pause A, enter B, destroy Never, exit B, destroy B, exit A, destroy A");
  EXPECT_EQ(stack.exit_code(), 2);
  EXPECT_FALSE(stack.running());

  add("Again");
  EXPECT_TRUE(stack.running());
  EXPECT_EQ(stack.exit_code(), 0);
}

TEST_F(R6, DestructionRemovesTheStatesAndAppliesNothing) {
  {
    Stack own;
    own.push(make("A"));
    own.push(make("B"));
    own.settle();
    own.push(make("Never"));
    log.clear();
  }
  EXPECT_EQ(take(), "destroy Never, exit B, destroy B, exit A, destroy A");
}

TEST_F(Borrowed, IsEnteredAfreshOnEachVisitAndNeverDestroyed) {
  Probe kept(log, "Kept");
  for (int visit = 0; visit < 2; ++visit) {
    stack.push(kept);
    run(2);
    EXPECT_EQ(kept.tick.index, 1U);
    EXPECT_EQ(kept.tick.time, 100ms);
    stack.push(make("Cover"));
    kept.pop();
    stack.pop();
    EXPECT_EQ(settled(),
              "enter Kept, update Kept, update Kept, pause Kept, enter Cover, exit Kept, "
              "exit Cover, destroy Cover");
    EXPECT_FALSE(kept.is_paused());
  }
}

TEST_F(Borrowed, CanComeStraightBackWhenItIsLeavingAnyway) {
  Probe kept(log, "Kept");
  stack.push(kept);
  add("Play").change_all(kept);
  EXPECT_EQ(settled(), "exit Play, destroy Play, exit Kept, enter Kept");
  kept.change(kept);
  EXPECT_EQ(settled(), "exit Kept, enter Kept");
}

TEST_F(Borrowed, CanOnlyQuitOnceItHasLeft) {
  Probe kept(log, "Kept");
  add("A");
  stack.push(kept);
  stack.pop();
  stack.settle();
  kept.pop();
  kept.push(make("Never"));
  EXPECT_EQ(names(), "A");
  kept.quit(4);
  EXPECT_EQ(names(), "");
  EXPECT_EQ(stack.exit_code(), 4);
}

TEST_F(Borrowed, MayOutliveItsStack) {
  Probe kept(log, "Kept");
  {
    Stack own;
    own.push(kept);
    own.settle();
  }
  kept.pop();
  kept.push(make("Never"));
  stack.push(kept);
  EXPECT_EQ(settled(), "enter Kept, exit Kept, destroy Never, enter Kept");
}

TEST_F(Borrowed, MayBeDestroyedOnTheStack) {
  add("A");
  {
    Probe kept(log, "Kept");
    stack.push(kept);
    stack.settle();
    open(kept, "Child");
    kept.push(make("Never"));
  }
  EXPECT_EQ(settled(), "destroy Kept, destroy Never, exit Child, destroy Child, resume A");
}

TEST_F(Borrowed, DestroyedBeforeItsTurnIsAnError) {
  {
    Probe kept(log, "Kept");
    stack.push(kept);
  }
  EXPECT_EQ(names(), "");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::null_state));
}

TEST_F(Borrowed, MayBeAMemberOfTheStateThatItOutlasts) {
  struct Owner : State {
    explicit Owner(Log& log) : part(log, "Part") {}
    Probe part;
  };
  add("A");
  stack.push<Owner>(log);
  stack.settle();
  stack.find<Owner>()->change(stack.find<Owner>()->part);
  EXPECT_EQ(names(), "A");
  EXPECT_FALSE(stack.top()->is_paused());
}

}  // namespace entracte::testing::requests
