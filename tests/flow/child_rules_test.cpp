// A child stack obeys the rules of the main one.

#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::child_rules {

struct Question : Returns<bool> {
  const int* seen = nullptr;
  void on_enter() override { seen = try_use<int>(); }
};

struct ChildRules : Rig {
  void guard_with_question(State& state) {
    guard(state, [&state]() -> Verdict { return state.push<Question>(); });
  }
  void answer(bool yes) {
    ASSERT_NE(stack.find<Question>(), nullptr);
    stack.find<Question>()->pop(yes);
    stack.settle();
  }

  Probe& home = add("Home");
  Probe& owner = add("Owner");
  ChildStack& child = child_stack(owner);
  Probe& tab = open(child, "Tab");
};

TEST_F(ChildRules, WhatOnEmptyAsksForEntersInTheSameUpdate) {
  child.on_empty([&] { child.push(make("Next")); });
  tab.updating = [](Probe& self) { self.pop(); };
  run(1);
  EXPECT_EQ(take(), "update Owner, update Tab, exit Tab, destroy Tab, enter Next");
}

TEST_F(ChildRules, ARequestFromADrawIsNeverAppliedInsideOne) {
  bool drawing = false;
  const auto next = [&] {
    return make("Next", layer::screen, [&](Probe&) { EXPECT_FALSE(drawing); });
  };
  child.draw_manually();
  owner.drawing = [&](Probe&) {
    drawing = true;
    child.change(next());
    child.draw();
    drawing = false;
  };
  stack.draw();
  EXPECT_EQ(take(), "draw Owner, draw Tab");
  owner.drawing = [&](Probe&) { child.draw(); };
  stack.draw();
  EXPECT_EQ(take(), "exit Tab, destroy Tab, enter Next, draw Owner, draw Next");
}

TEST_F(ChildRules, AStateThatAnEventOpensDoesNotGetThatEvent) {
  add("Hud", layer::hud).receiving = [&](Probe&, Event&) { child.push(make("Opened")); };
  stack.handle(1);
  EXPECT_EQ(take(), "event Hud, event Tab, pause Tab, enter Opened, event Owner");
}

TEST_F(ChildRules, ItsRequestsAreAppliedBeforeTheOwnersHooksRun) {
  child.change(make("Next"));
  run(1);
  EXPECT_EQ(take(), "exit Tab, destroy Tab, enter Next, update Owner, update Next");
}

TEST_F(ChildRules, ItsHooksAreHooksOfTheStacksAroundIt) {
  tab.receiving = [&](Probe&, Event&) {
    owner.pop();
    stack.settle();
  };
  child.handle(1);
  EXPECT_EQ(take(), "event Tab");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::reentered));
  EXPECT_EQ(names(), "Home");
}

TEST_F(ChildRules, ItsGuardKeepsTheOwnerAndTheWindow) {
  int asked = 0;
  guard(open(child_stack(tab), "Inner"), [&] { return ++asked > 3; });
  owner.pop();
  stack.settle();
  home.change_all(make("Other"));
  stack.settle();
  detail::request_close(stack);
  EXPECT_EQ(names(), "Home Owner");
  EXPECT_EQ(asked, 3);
  owner.pop();
  EXPECT_EQ(names(), "Home");
}

TEST_F(ChildRules, ItsGuardIsNotAskedByAQuit) {
  guard(tab, [] { return false; });
  stack.quit();
  EXPECT_EQ(names(), "");
}

TEST_F(ChildRules, AQuestionShowsOnTopOfAPauseMenuWithTheGuardsServices) {
  int service = 7;
  provide(tab, service);
  guard_with_question(tab);
  open(owner, "Pause", layer::modal);

  detail::request_close(stack);
  EXPECT_EQ(names(), "Home Owner Pause Question");
  EXPECT_EQ(stack.find<Question>()->seen, &service);
  answer(false);
  EXPECT_EQ(names(), "Home Owner Pause");

  detail::request_close(stack);
  stack.settle();
  answer(true);
  EXPECT_FALSE(stack.running());
}

TEST_F(ChildRules, TheChildsGuardIsAskedBeforeTheOwnersAndBothMustAgree) {
  guard_with_question(tab);
  int owner_asked = 0;
  guard(owner, [&] { return ++owner_asked > 1; });
  for (const char* left : {"Home Owner", "Home"}) {
    const int before = owner_asked;
    owner.pop();
    stack.settle();
    EXPECT_EQ(owner_asked, before);
    answer(true);
    EXPECT_EQ(names(), left);
  }
}

struct Runaway : State {
  explicit Runaway(int children) : count(children) {}
  void on_enter() override {
    for (int number = 0; number < count; ++number) child_stack(*this, number).push<Runaway>(count);
  }
  int count;
};

TEST_F(ChildRules, EndlessNestingIsReported) {
  stack.push<Runaway>(1);
  run(2);
  ASSERT_EQ(errors.size(), 1U);
  EXPECT_THAT(errors[0].message, HasSubstr("max_nesting"));
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::too_deep));
}

using ChildLoops = LimitedRig<4096, 200>;

TEST_F(ChildLoops, NestingThatBranchesEndsAsALoop) {
  stack.push<Runaway>(2);
  run(2);
  EXPECT_THAT(take_errors(), ::testing::Contains(ErrorCode::request_loop));
  run(2);
  EXPECT_EQ(stack.size(), 1U);
}

TEST_F(ChildLoops, ARefillThatEmptiesAtOnceEndsAsALoop) {
  ChildStack& child = child_stack(add("Owner"));
  const auto refill = [&] {
    child.push(make("Brief", layer::screen, [](Probe& self) { self.pop(); }));
  };
  child.on_empty(refill);
  refill();
  stack.settle();
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::request_loop));
  child.on_empty({});
}

}  // namespace entracte::testing::child_rules
