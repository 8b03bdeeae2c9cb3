#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::tasks {

struct Tasks : Rig {
  void note(const std::string& what) { notes.push_back(what + " @" + std::to_string(updates)); }
  void step(int count) {
    for (int i = 0; i < count; ++i) {
      ++updates;
      run(1);
    }
  }
  Task wait_and_note(Duration wait, std::string what) {
    co_await delay(wait);
    note(what);
  }

  Log notes;
  int updates = 0;
};

TEST_F(Tasks, StartAtOnceAndWaitWithoutDrift) {
  start_task(add("A"), [this]() -> Task {
    note("start");
    for (int i = 0; i < 4; ++i) co_await wait_and_note(75ms, "beat");
  });
  step(4);
  EXPECT_THAT(notes, ElementsAre("start @0", "beat @1", "beat @2", "beat @3", "beat @3"));
}

TEST_F(Tasks, AwaitAnswersOfEveryShape) {
  Probe& a = add("A");
  start_task(a, [&]() -> Task {
    auto level = co_await a.push<Probe>(log, "Pick");
    note("level " + std::to_string(level.value_or(-1)));
    auto sure = co_await a.push<Returns<bool>>().with(Transition(100ms));
    note(sure ? "yes" : "no");
    co_await a.push<State>();
    note("done");
  });
  stack.settle();
  stack.find<Probe>()->pop(2);
  for (int i = 0; i < 2; ++i) {
    step(1);
    stack.pop();
  }
  step(1);
  EXPECT_THAT(notes, ElementsAre("level 2 @1", "no @2", "done @3"));
}

TEST_F(Tasks, AnAnswerIsKeptUntilItIsAwaited) {
  Probe& a = add("A");
  start_task(a, [&]() -> Task {
    auto request = a.push(make("Quick", layer::screen, [](Probe& self) { self.pop(9); }));
    co_await delay(300ms);
    auto answer = co_await request;
    auto again = co_await request;
    note(std::to_string(*answer) + (again ? " twice" : " once"));
  });
  step(3);
  EXPECT_THAT(notes, ElementsAre("9 once @3"));
}

TEST_F(Tasks, AwaitTicksAndEvents) {
  start_task(add("A"), [this]() -> Task {
    auto tick = co_await next_tick();
    note("tick " + std::to_string(tick.index));
    co_await delay(100ms);
    for (;;) {
      auto text = co_await next_event<std::string>();
      note(text);
    }
  });
  step(1);
  stack.handle(std::string("early"));
  step(1);
  stack.handle(1);
  stack.handle(std::string("one"));
  stack.handle(std::string("two"));
  EXPECT_THAT(notes, ElementsAre("tick 0 @1", "one @2", "two @2"));
}

TEST_F(Tasks, StandStillWhileTheirStateIsPaused) {
  Probe& a = add("A");
  start_task(a, [this]() -> Task {
    auto number = co_await next_event<int>();
    note("heard " + std::to_string(number));
  });
  add("Cover");
  start_task(a, wait_and_note(0s, "started"));
  stack.broadcast(5);
  step(3);
  stack.pop();
  step(2);
  EXPECT_THAT(notes, ElementsAre("heard 5 @4", "started @5"));
}

TEST_F(Tasks, AwaitHandles) {
  Probe& a = add("A");
  float x = 0;
  const Handle endless = every(a, 1s, [] {});
  start_task(a, [&]() -> Task {
    const Handle other = start_task(a, wait_and_note(100ms, "other"));
    co_await tween(a, x, 1, 250ms);
    co_await other;
    co_await wait_and_note(50ms, "both");
    co_await endless;
    note("cancelled");
  });
  step(5);
  endless.cancel();
  step(1);
  EXPECT_THAT(notes, ElementsAre("other @1", "both @3", "cancelled @6"));
}

TEST_F(Tasks, AreDestroyedSafelyAtEverySuspension) {
  for (const bool cancel : {false, true}) {
    for (int point = 0; point < 5; ++point) {
      Probe& a = add("A");
      const auto inner = [&]() -> Task {
        const auto local = make("Inner");
        if (point == 0) co_await delay(1s);
        if (point == 1) co_await next_tick();
        if (point == 2) co_await next_event<int>();
        if (point == 3) co_await a.push<State>(layer::hud);
        if (point == 4) co_await after(a, 1s, [] {});
        note("never");
      };
      const Handle task = start_task(a, [&, captured = make("Capture")]() -> Task {
        const auto local = make("Outer");
        co_await inner();
      });
      stack.settle();
      cancel ? task.cancel() : void(a.pop());
      EXPECT_THAT(settled(), HasSubstr("destroy Inner, destroy Outer, destroy Capture"));
      if (stack.size() == 2) stack.pop();
      stack.broadcast(1);
      step(20);
      stack.quit();
      stack.settle();
    }
  }
  EXPECT_THAT(notes, ::testing::IsEmpty());
}

TEST_F(Tasks, OneThatCancelsItselfStopsAtItsNextWait) {
  Handle self;
  self = start_task(add("A"), [&]() -> Task {
    co_await next_tick();
    self.cancel();
    note("still here");
    co_await wait_and_note(0s, "never");
  });
  step(3);
  EXPECT_THAT(notes, ElementsAre("still here @1"));
}

TEST_F(Tasks, ManySubtasksInARowNeedNoCallDepth) {
  int count = 0;
  const auto one = [&]() -> Task {
    ++count;
    co_return;
  };
  const Handle task = start_task(add("A"), [&]() -> Task {
    for (int i = 0; i < 100'000; ++i) co_await one();
  });
  EXPECT_EQ(count, 100'000);
  EXPECT_FALSE(task.active());
}

TEST_F(Tasks, CountAsHooksEvenWhenStartedFromOutside) {
  start_task(add("A"), [this]() -> Task {
    stack.settle();
    co_return;
  });
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::reentered));
}

#ifdef __cpp_exceptions
TEST_F(Tasks, AnExceptionReachesTheAwaitingTaskAndThenTheCaller) {
  const auto thrower = []() -> Task {
    co_await next_tick();
    throw 1;
  };
  Probe& a = add("A");
  const Handle task = start_task(a, [&]() -> Task {
    try {
      co_await thrower();
    } catch (int) {
      note("caught");
    }
    a.push<State>(layer::hud);
    co_await thrower();
  });
  step(1);
  EXPECT_THROW(step(1), int);
  EXPECT_THAT(notes, ElementsAre("caught @1"));
  EXPECT_FALSE(task.active());
  EXPECT_EQ(names(), "A State");
}
#endif

}  // namespace entracte::testing::tasks
