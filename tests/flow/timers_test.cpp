#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::timers {

struct F2 : Rig {
  auto noting(const char* what) {
    return [this, what] { log.emplace_back(what); };
  }
};
using Tweens = F2;
using Subscriptions = F2;

TEST_F(F2, TimersRunBeforeTheUpdateThatReachesThemInOrder) {
  Probe& a = add("A");
  after(a, 200ms, noting("second"));
  after(a, 0.15s, noting("first"));
  after(a, 200ms, noting("third"));
  after(a, 200ms + 1ns, noting("late"));
  run(3);
  EXPECT_EQ(take(), "update A, first, second, third, update A, late, update A");
}

TEST_F(F2, AWaitBegunInAnUpdateCountsFromItsEnd) {
  add("A").updating = [&](Probe& self) {
    if (self.tick.index == 0) after(self, 200ms, noting("due"));
  };
  run(3);
  EXPECT_EQ(take(), "update A, update A, due, update A");
}

TEST_F(F2, NothingDriftsEvenAfterThirtyDays) {
  Probe& a = add("A");
  run(30, 24h);
  int repeats = 0;
  int chained = 0;
  every(a, 30ms, [&] { ++repeats; });
  std::function<void()> again = [&] {
    ++chained;
    after(a, 30ms, again);
  };
  after(a, 30ms, again);
  run(3000, 70ms);
  EXPECT_EQ(repeats, 7000);
  EXPECT_EQ(chained, 7000);
}

TEST_F(F2, ZeroMeansTheNextUpdate) {
  Probe& a = add("A");
  every(a, 0s, noting("each"));
  after(a, -1s, [&] { after(a, 0s, noting("next")); });
  run(2);
  EXPECT_EQ(take(), "each, update A, each, next, update A");
}

TEST_F(F2, TimersStopWhilePaused) {
  Probe& a = add("A");
  after(a, 200ms, noting("due"));
  run(1);
  stack.push<State>();
  run(50);
  stack.pop();
  run(1);
  EXPECT_EQ(take(), "update A, pause A, resume A, due, update A");
}

TEST_F(F2, TimersAreDestroyedBetweenExitAndDestructor) {
  Probe& a = add("A");
  const Handle handle = after(a, 1s, [held = make("Capture")] {});
  EXPECT_TRUE(handle.active());
  a.pop();
  EXPECT_EQ(settled(), "exit A, destroy Capture, destroy A");
  EXPECT_FALSE(handle.active());
}

TEST_F(F2, ATimerCanCancelItselfAndOthers) {
  Probe& a = add("A");
  Handle self;
  Handle other;
  self = every(a, 10ms, [&, text = std::string(40, 'x')] {
    self.cancel();
    other.cancel();
    log.push_back(text.substr(0, 1));
  });
  other = after(a, 10ms, noting("never"));
  run(2);
  EXPECT_EQ(take(), "x, update A, update A");
  EXPECT_EQ(detail::job_count(a), 0U);
}

TEST_F(F2, ManyCancelledTimersLeaveTheRestInOrder) {
  Probe& a = add("A");
  std::vector<int> fired;
  for (int i = 1000; i > 0; --i) {
    const Handle timer = after(a, i * 1ms, [&fired, i] { fired.push_back(i); });
    if (i % 250 != 0) timer.cancel();
  }
  run(10);
  EXPECT_THAT(fired, ElementsAre(250, 500, 750, 1000));
}

#ifdef __cpp_exceptions
TEST_F(F2, ATimerThatThrowsCostsNoOtherItsTurn) {
  Probe& a = add("A");
  after(a, 10ms, [] { throw 1; });
  after(a, 20ms, noting("next"));
  EXPECT_THROW(run(1), int);
  run(1);
  EXPECT_EQ(take(), "next, update A");
  EXPECT_EQ(a.tick.index, 0U);
}
#endif

#if GTEST_HAS_DEATH_TEST
TEST(F2DeathTest, ATimerFromAConstructorSaysWhereItBelongs) {
  struct Hasty : State {
    Hasty() {
      after(*this, 1s, [] {});
    }
  };
  EXPECT_DEATH(Stack().push<Hasty>(), "a timer from its constructor.*on_enter");
}
#endif

TEST_F(Tweens, GoOnWhereTheyStoppedAfterAPause) {
  float x = 10;
  const Handle handle = tween(add("A"), x, 20, 1s);
  run(4);
  stack.push<State>();
  run(50);
  EXPECT_FLOAT_EQ(x, 14);
  stack.pop();
  run(1);
  EXPECT_FLOAT_EQ(x, 15);
  run(5);
  EXPECT_EQ(x, 20);
  EXPECT_FALSE(handle.active());
}

TEST_F(Tweens, FollowTheirCurveAndEndExactly) {
  Probe& a = add("A");
  int count = 0;
  std::vector<float> seen;
  tween(a, count, -7, 250ms);
  tween(a, 200ms, [&](float progress) { seen.push_back(progress); }, ease::in_quad);
  run(1);
  EXPECT_EQ(count, -3);
  run(4);
  EXPECT_EQ(count, -7);
  EXPECT_THAT(seen, ElementsAre(0.25f, 1.0f));
}

TEST_F(Subscriptions, EndWithEachVisit) {
  int calls = 0;
  Probe kept(log, "Kept");
  kept.entering = [&](Probe& self) { subscribe<int>(self, [&](int value) { calls += value; }); };
  for (int i = 0; i < 100; ++i) stack.change(kept);
  stack.handle(1);
  stack.handle('x');
  EXPECT_EQ(calls, 1);
}

TEST_F(Subscriptions, CanConsumeAndBeCancelled) {
  Probe& a = add("A");
  const Handle handle = subscribe<int>(a, [](int value) { return value == 1; });
  EXPECT_TRUE(stack.handle(1));
  EXPECT_EQ(take(), "");
  EXPECT_FALSE(stack.handle(2));
  handle.cancel();
  EXPECT_FALSE(stack.handle(1));
  EXPECT_EQ(take(), "event A, event A");
}

TEST_F(Subscriptions, OneMadeDuringAnEventMissesThatEvent) {
  Probe& a = add("A");
  int late = 0;
  subscribe<int>(a, [&](int) { subscribe<int>(a, [&](int) { ++late; }); });
  stack.handle(1);
  EXPECT_EQ(late, 0);
  stack.handle(1);
  EXPECT_EQ(late, 1);
}

}  // namespace entracte::testing::timers
