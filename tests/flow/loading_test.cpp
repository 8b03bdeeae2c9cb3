#include <atomic>
#include <thread>

#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::loading {

struct Screen : State {
  explicit Screen(LoadStatus shown) : loading(std::move(shown)) {}
  std::string_view state_name() const override { return "Screen"; }
  LoadStatus loading;
};

// Loads count as finished when the test opens the gate, however the threads are timed.
struct F3Loads : Rig, detail::LoadGate {
  F3Loads() { stack.provide<detail::LoadGate>(*this); }
  std::uint64_t begin_load() override { return ++begun; }
  bool admit_load(std::uint64_t /*load*/, bool /*done*/) override { return is_open; }

  std::unique_ptr<Probe> level(std::function<void(LoadProgress&)> work = [](LoadProgress&) {}) {
    auto probe = make("Level");
    load(*probe, std::move(work), [this] { log.emplace_back("finish"); });
    return probe;
  }
  void finish() {
    is_open = true;
    run(1);
    is_open = false;
  }
  void use_screen() {
    set_loading_screen(stack,
                       [](LoadStatus shown) { return std::make_unique<Screen>(std::move(shown)); });
  }

  std::uint64_t begun = 0;
  bool is_open = false;
};

TEST_F(F3Loads, TheOldStateRunsUntilTheNewIsReady) {
  add("Menu").change(level());
  run(2);
  finish();
  EXPECT_EQ(take(),
            "update Menu, update Menu, finish, exit Menu, destroy Menu, enter Level, update Level");
}

// As in a browser, which has no other thread.
struct BlockingLoads : F3Loads {
  bool loads_block() override { return true; }
  std::uint64_t frames_drawn() const override { return frames; }
  bool admit_load(std::uint64_t /*load*/, bool done) override { return done || is_open; }
  bool admit_cancelled(std::uint64_t /*load*/, bool done) override { return done; }

  /// Each step takes longer than a frame's share.
  std::unique_ptr<Probe> slow_level(int steps) {
    auto probe = make("Level");
    for (int i = 0; i < steps; ++i) {
      load(*probe, [this](LoadProgress&) {
        seen_by_work.emplace_back(stack.top()->state_name());
        std::this_thread::sleep_for(std::chrono::milliseconds(11));
      });
    }
    return probe;
  }
  void frame(int ticks = 2) {
    run(ticks);
    ++frames;
  }

  std::uint64_t frames = 0;
  std::vector<std::string> seen_by_work;
};

TEST_F(BlockingLoads, TheScreenIsDrawnBeforeTheWorkAndBetweenItsSteps) {
  use_screen();
  add("Menu").change(slow_level(2));
  frame();
  EXPECT_EQ(stack.top()->state_name(), "Screen");
  EXPECT_TRUE(seen_by_work.empty());
  frame();
  EXPECT_EQ(seen_by_work, std::vector<std::string>{"Screen"});
  EXPECT_EQ(static_cast<Screen*>(stack.top())->loading.progress(), 0.5f);
  frame();
  EXPECT_EQ(seen_by_work.size(), 2U);
  EXPECT_EQ(stack.top()->state_name(), "Level");
}

TEST_F(BlockingLoads, TheWorkWaitsUntilTheScreenHasFadedIn) {
  use_screen();
  Probe& menu = add("Menu");
  set_default_transition(stack, Transition(std::chrono::seconds(1)));
  menu.change(slow_level(1));
  frame();
  ASSERT_TRUE(transition_progress(stack));
  while (transition_progress(stack)) {
    EXPECT_TRUE(seen_by_work.empty());
    frame();
  }
  frame();
  EXPECT_EQ(seen_by_work.size(), 1U);
}

TEST_F(BlockingLoads, WithoutAScreenTheWorkWaitsUntilACoverHasClosed) {
  add("Menu").change(slow_level(1)).with(Transition(1s).covering());
  for (int i = 0; i < 5; ++i) frame(1);
  EXPECT_TRUE(seen_by_work.empty());
  frame(1);
  EXPECT_EQ(names(), "Level");
}

TEST_F(BlockingLoads, APreloadGetsAStepInEachFrame) {
  struct Heavy : State {
    explicit Heavy(int* steps) {
      for (int i = 0; i < 2; ++i) {
        load(*this, [steps](LoadProgress&) {
          ++*steps;
          std::this_thread::sleep_for(11ms);
        });
      }
    }
  };
  int steps = 0;
  const auto next = preload<Heavy>(add("Play"), &steps);
  for (int done = 0; done <= 2; ++done) {
    frame();
    EXPECT_EQ(steps, done);
  }
  EXPECT_TRUE(next.ready());
}

TEST_F(BlockingLoads, ACancelledLoadDoesNoMoreWorkAndItsStateGoes) {
  use_screen();
  add("Menu").change(slow_level(3));
  frame();
  frame();
  stack.top()->pop();
  frame();
  frame();
  EXPECT_EQ(seen_by_work.size(), 1U);
  EXPECT_NE(take().find("destroy Level"), std::string::npos);
}

TEST_F(BlockingLoads, AReplayThatAdmitsTheLoadEarlyGetsAllOfItsWork) {
  add("Menu").change(slow_level(3));
  finish();
  EXPECT_EQ(seen_by_work.size(), 3U);
  EXPECT_EQ(stack.top()->state_name(), "Level");
}

TEST_F(F3Loads, AWaitingFirstStateKeepsTheStackRunning) {
  stack.push(level());
  run(1);
  EXPECT_TRUE(stack.running());
  finish();
  EXPECT_EQ(names(), "Level");
}

TEST_F(F3Loads, RepeatsStartNoSecondLoad) {
  add("Menu").updating = [&](Probe& self) { self.change(level()); };
  run(5);
  finish();
  EXPECT_EQ(begun, 1U);
  EXPECT_EQ(names(), "Level");
}

TEST_F(F3Loads, APauseMenuStaysUntilThePlayerClosesIt) {
  use_screen();
  Probe& play = add("Play");
  play.change(level());
  Probe& pause = open(play, "Pause", layer::modal);
  run(10);
  finish();
  EXPECT_EQ(names(), "Play Pause");
  pause.pop();
  EXPECT_EQ(names(), "Level");
}

TEST_F(F3Loads, TheScreenAppearsOnlyForALongWait) {
  use_screen();
  add("Menu").change(level());
  run(2);
  EXPECT_EQ(names(), "Menu");
  run(1);
  EXPECT_EQ(names(), "Menu Screen");
  const LoadStatus kept = static_cast<Screen*>(stack.top())->loading;
  finish();
  EXPECT_EQ(names(), "Level");
  EXPECT_EQ(kept.progress(), 1.0f);
}

TEST_F(F3Loads, LeavingTheScreenCancels) {
  use_screen();
  bool answered = false;
  add("Menu").push(level()).then([&](std::optional<int> answer) { answered = !answer; });
  run(3);
  stack.top()->pop();
  finish();
  EXPECT_EQ(names(), "Menu");
  EXPECT_TRUE(answered);
}

TEST_F(F3Loads, TheAskerLearnsOfAFailureAndStays) {
  Probe& menu = add("Menu");
  std::string why;
  subscribe<LoadFailed>(menu, [&](const LoadFailed& failure) {
    why = failure.state + ": " + failure.why;
    return true;
  });
  menu.change(level([](LoadProgress& progress) { progress.fail("no map"); }));
  finish();
  EXPECT_EQ(why, "Level: no map");
  EXPECT_EQ(take(), "event Menu, destroy Level, update Menu");
}

TEST_F(F3Loads, TheScreenShowsAFailureAndCanRetry) {
  use_screen();
  int tries = 0;
  add("Menu").change(level([&](LoadProgress& progress) {
    progress.report(0.5f);
    if (++tries == 1) progress.fail("busy");
  }));
  finish();
  const LoadStatus shown = static_cast<Screen*>(stack.top())->loading;
  EXPECT_EQ(shown.failure(), "busy");
  EXPECT_EQ(shown.progress(), 0.5f);
  shown.retry();
  EXPECT_EQ(shown.failure(), std::nullopt);
  finish();
  EXPECT_EQ(names(), "Level");
}

#ifdef __cpp_exceptions
TEST_F(F3Loads, AnUnhandledExceptionIsReportedAndEndsAnEmptyStack) {
  stack.push(level([](LoadProgress&) { throw std::runtime_error("bad header"); }));
  finish();
  EXPECT_THAT(errors.at(0).message, HasSubstr("bad header"));
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::load_failed));
  EXPECT_FALSE(stack.running());
  EXPECT_EQ(stack.exit_code(), 1);
}
#endif

#ifndef __EMSCRIPTEN__
TEST_F(F3Loads, WorkRunsOffTheMainThreadAndItsLastStepOnIt) {
  struct Map : State {
    Map() {
      load(
          *this, [this](LoadProgress&) { worker = std::this_thread::get_id(); },
          [this] { finisher = std::this_thread::get_id(); });
    }
    std::thread::id worker, finisher;
  };
  Stack own;  // With no gate.
  own.push<Map>();
  while (own.size() == 0) {
    own.update(1ms);
    std::this_thread::yield();
  }
  EXPECT_NE(own.find<Map>()->worker, std::this_thread::get_id());
  EXPECT_NE(own.find<Map>()->worker, std::thread::id());
  EXPECT_EQ(own.find<Map>()->finisher, std::this_thread::get_id());
}

TEST_F(F3Loads, WorkIsCancelledWithoutWaitingAndItsStateOutlivesIt) {
  for (int way = 0; way < 3; ++way) {
    std::atomic<bool> started = false;
    std::atomic<bool> may_end = false;
    std::atomic<bool> was_cancelled = false;
    Probe& menu = add("Menu");
    menu.change(level([&](LoadProgress& progress) {
      started = true;
      while (!may_end) std::this_thread::yield();
      was_cancelled = progress.cancelled();
    }));
    stack.settle();
    while (!started) std::this_thread::yield();
    if (way == 0) menu.pop();
    if (way == 1) stack.pop();
    if (way == 2) menu.quit();
    finish();
    EXPECT_EQ(take(), "exit Menu, destroy Menu");
    EXPECT_FALSE(stack.running());
    may_end = true;
    while (log.empty()) finish();
    EXPECT_EQ(take(), "destroy Level");
    EXPECT_TRUE(was_cancelled);
  }
}

TEST_F(F3Loads, DestroyingTheStackWaitsForCancelledWork) {
  {
    Stack own;
    own.push(level([](LoadProgress& progress) {
      while (!progress.cancelled()) std::this_thread::yield();
    }));
    own.settle();
  }
  EXPECT_EQ(take(), "destroy Level");
}
#endif

}  // namespace entracte::testing::loading
