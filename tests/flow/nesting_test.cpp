#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::nesting {

struct Nesting : Rig {
  Probe& add_owner() {
    stack.push(
        make("Owner", layer::screen, [&](Probe& self) { child_stack(self).push(make("Tab")); }));
    EXPECT_EQ(settled(), "enter Owner, enter Tab");
    return *stack.find<Probe>();
  }
};
using StateServices = Rig;

struct Rules {
  int limit = 0;
};
struct Reader : State {
  const Rules* at_construction = try_use<Rules>();
};

TEST_F(Nesting, AChildGetsEventsFirstAndUpdatesAndDrawsLast) {
  Probe& owner = add_owner();
  stack.handle(1);
  run(1);
  stack.draw();
  EXPECT_EQ(take(), "event Tab, event Owner, update Owner, update Tab, draw Owner, draw Tab");
  child_stack(owner).find<Probe>()->receiving = [](Probe&, Event& event) { event.consume(); };
  EXPECT_TRUE(stack.handle(1));
  EXPECT_EQ(take(), "event Tab");
}

TEST_F(Nesting, AChildPausesAndEndsWithItsOwner) {
  Probe& owner = add_owner();
  State& tab = *child_stack(owner).top();
  stack.push<State>();
  run(1);
  EXPECT_EQ(take(), "pause Tab, pause Owner");
  EXPECT_FALSE(tab.takes_input());
  tab.change(make("Next"));
  stack.broadcast(1);
  EXPECT_EQ(take(), "exit Tab, destroy Tab, enter Next, pause Next, event Next, event Owner");
  stack.pop();
  stack.pop();
  EXPECT_EQ(settled(),
            "resume Owner, resume Next, exit Owner, exit Next, destroy Next, destroy Owner");
}

TEST_F(Nesting, QuitConcernsTheChildAndItsOwnerLearnsOfIt) {
  Probe& owner = add_owner();
  ChildStack& child = child_stack(owner);
  child.on_empty([&] { log.push_back("empty " + std::to_string(child.exit_code())); });
  child.top()->change_all(make("Other"));
  run(1);
  log.clear();
  child.top()->quit(4);
  run(2);
  EXPECT_EQ(take(), "exit Other, destroy Other, empty 4, update Owner, update Owner");
  EXPECT_EQ(stack.exit_code(), 0);
}

TEST_F(Nesting, AChildInheritsServicesAndTheErrorHandler) {
  Rules rules;
  Probe& owner = add_owner();
  provide(owner, rules);
  stack.provide(log);
  ChildStack& second = child_stack(owner, 1);
  second.pop();
  second.push<Reader>();
  run(1);
  EXPECT_EQ(second.find<Reader>()->at_construction, &rules);
  EXPECT_EQ(second.top()->try_use<Log>(), &log);
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::empty_stack));
}

TEST_F(Nesting, TheOwnerCanRouteInputAndDrawingItself) {
  Probe& owner = add_owner();
  ChildStack& child = child_stack(owner);
  child.draw_manually();
  child.handle_manually();
  owner.receiving = [&](Probe&, Event& event) {
    if (event.is<int>()) child.handle(event);
  };
  stack.draw();
  stack.handle('x');
  stack.handle(1);
  EXPECT_EQ(take(), "draw Owner, event Owner, event Owner, event Tab");
}

TEST_F(StateServices, ReachTheStatesItOpenedAndNoOthers) {
  Rules general;
  stack.provide(general);
  Probe& match = add("Match");
  const Rules& special = provide(match, std::make_unique<Rules>());
  Probe& grandchild = open(open(match, "Child"), "Grandchild");
  EXPECT_EQ(&grandchild.use<Rules>(), &special);
  EXPECT_EQ(&add("Stranger").use<Rules>(), &general);

  grandchild.change<Reader>();
  stack.settle();
  EXPECT_EQ(stack.find<Reader>()->at_construction, &special);
  match.change<Reader>();
  stack.settle();
  EXPECT_EQ(stack.find<Reader>()->at_construction, &general);
}

TEST_F(StateServices, OutliveWhatElseBelongsToTheState) {
  Probe& a = add("A");
  after(a, 1s, [held = make("Timer")] {});
  provide(a, make("Service"));
  a.pop();
  EXPECT_EQ(settled(), "exit A, destroy Timer, destroy Service, destroy A");
}

}  // namespace entracte::testing::nesting
