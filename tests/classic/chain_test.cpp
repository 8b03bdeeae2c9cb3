#include <entracte/classic/chain.hpp>

#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include <entracte/input/deliver.hpp>

namespace chain_test {
namespace {

using namespace entracte::classic;
using namespace std::chrono_literals;
using testing::ElementsAre;
using Log = std::vector<std::string>;

// Names that old programs have of their own must stay free.
struct Event {};
struct State {};
struct Stack {};

class logged : public state {
 public:
  logged(Log& log, std::string name, int frames = 1, state* successor = nullptr)
      : log_(log), name_(std::move(name)), frames_(frames) {
    _next.reset(successor);
  }
  ~logged() override { note("free"); }

  bool init() override { return note("init"); }
  bool teardown() override { return note("teardown"); }
  void progress() override {
    _finished = --frames_ <= 0;
    note("progress");
  }
  void handle(entracte::Event& event) override {
    if (const auto* text = event.get<std::string>()) {
      note(*text);
      if (*text == "finish") _finished = true;
    }
  }

  std::string fails_in;
  std::string throws_in;

 private:
  bool note(const std::string& what) {
    log_.push_back(what + ' ' + name_);
    if (what == throws_in) {
      throws_in.clear();
      throw std::runtime_error(what);
    }
    return what != fails_in;
  }

  Log& log_;
  std::string name_;
  int frames_;
};

TEST(Chain, EachStateRunsInTurnAndItsSuccessorLives) {
  Log log;
  state_machine machine(new logged(log, "a", 2, new logged(log, "b")));
  EXPECT_TRUE(machine.run());
  EXPECT_THAT(log, ElementsAre("init a", "progress a", "progress a", "teardown a", "free a",
                               "init b", "progress b", "teardown b", "free b"));
  EXPECT_TRUE(machine.run());
  EXPECT_EQ(log.size(), 9u);
}

TEST(Chain, AMachineWithNoStateEndsAtOnceAndCanBeGivenOne) {
  Log log;
  state_machine machine;
  EXPECT_TRUE(machine.run());
  machine = state_machine(new logged(log, "a"));
  EXPECT_TRUE(machine.run());
  EXPECT_EQ(log.size(), 4u);
}

TEST(Chain, AFalseInitEndsTheRunWithNoTeardown) {
  Log log;
  auto* first = new logged(log, "a", 1, new logged(log, "b"));
  first->fails_in = "init";
  EXPECT_FALSE(state_machine(first).run());
  EXPECT_THAT(log, ElementsAre("init a", "free a", "free b"));
}

TEST(Chain, AFalseTeardownEndsTheRun) {
  Log log;
  auto* first = new logged(log, "a", 1, new logged(log, "b"));
  first->fails_in = "teardown";
  EXPECT_FALSE(state_machine(first).run());
  EXPECT_THAT(log, ElementsAre("init a", "progress a", "teardown a", "free a", "free b"));
}

TEST(Chain, TeardownCanChooseTheSuccessor) {
  struct decides_late : state {
    explicit decides_late(Log& into) : log(into) { _finished = true; }
    void progress() override { log.emplace_back("too late"); }
    bool teardown() override {
      _next = std::make_shared<logged>(log, "b");
      return &next_state() == next();
    }
    Log& log;
  };
  Log log;
  EXPECT_TRUE(state_machine(new decides_late(log)).run());
  EXPECT_THAT(log, ElementsAre("init b", "progress b", "teardown b", "free b"));
}

TEST(Chain, AStateThatIsVisitedAgainRunsAgain) {
  struct lap : state, std::enable_shared_from_this<lap> {
    void progress() override {
      _next = ++laps < 3 ? shared_from_this() : nullptr;
      _finished = true;
    }
    int laps = 0;
  };
  const auto only = std::make_shared<lap>();
  state_machine machine;
  machine.start_with(only);
  machine.run();
  EXPECT_EQ(only->laps, 3);
  EXPECT_TRUE(only->finished());
}

TEST(Chain, PostedEventsComeBeforeTheNextProgressAndOutliveAState) {
  Log log;
  state_machine machine(new logged(log, "a", 9, new logged(log, "b")));
  for (const char* text : {"one", "finish", "two"}) machine.post(std::string(text));
  machine.post(std::make_unique<int>(1));
  machine.run();
  EXPECT_THAT(log, ElementsAre("init a", "one a", "finish a", "teardown a", "free a", "init b",
                               "two b", "progress b", "teardown b", "free b"));
}

TEST(Chain, AnEventPostedByAHandlerComesBeforeTheNextProgressToo) {
  struct counting : state {
    void handle(entracte::Event& event) override {
      heard = *event.get<int>();
      if (heard < most) machine->post(heard + 1);
    }
    void progress() override { _finished = true; }
    state_machine* machine = nullptr;
    int heard = 0;
    int most = 0;
  };
  // One that never stops posting still gets to progress.
  for (const int most : {3, 1'000'000}) {
    state_machine machine;
    const auto only = std::make_shared<counting>();
    only->machine = &machine;
    only->most = most;
    machine.start_with(only);
    machine.post(1);
    machine.run();
    EXPECT_EQ(only->heard, most == 3 ? 3 : 65);
  }
}

TEST(Chain, AnotherThreadCanPost) {
  struct waits : state {
    void handle(entracte::Event& event) override { _finished = event.is<int>(); }
  };
  state_machine machine(new waits);
  std::thread other([&] { machine.post(7); });
  EXPECT_TRUE(machine.run());
  other.join();
}

TEST(Chain, TheEventSourceIsPolledOnceAFrameAndACloseEndsTheRun) {
  Log log;
  state_machine machine(new logged(log, "a", 9, new logged(log, "b")));
  int polls = 0;
  machine.set_event_source([&](entracte::Stack& stack) {
    stack.handle("poll" + std::to_string(++polls));
    if (polls == 2) deliver(stack, entracte::CloseRequested{});
  });
  EXPECT_TRUE(machine.run());
  EXPECT_THAT(log, ElementsAre("init a", "poll1 a", "progress a", "poll2 a", "teardown a", "free a",
                               "free b"));
}

TEST(Chain, ACappedLoopTakesItsTimeAndReportsIt) {
  struct timed : state {
    explicit timed(std::vector<entracte::Duration>& into) : frames(into) {}
    void progress() override {
      frames.push_back(frame_time());
      _finished = frames.size() == 6;
    }
    std::vector<entracte::Duration>& frames;
  };
  std::vector<entracte::Duration> frames;
  state_machine machine(new timed(frames));
  machine.set_frame_rate(200);
  machine.run();
  EXPECT_EQ(frames[0], 0ns);
  // Only a lower bound, which holds on a machine however busy.
  EXPECT_GE(frames[1] + frames[2] + frames[3] + frames[4] + frames[5], 24ms);
}

TEST(Chain, AfterAnExceptionTheRunCanGoOn) {
  for (const std::string hook : {"init", "progress", "teardown"}) {
    Log log;
    auto* first = new logged(log, "a");
    first->throws_in = hook;
    state_machine machine(first);
    EXPECT_THROW(machine.run(), std::runtime_error);
    EXPECT_TRUE(machine.run());
    EXPECT_EQ(std::count(log.begin(), log.end(), "teardown a"), hook == "init" ? 0 : 1) << hook;
    EXPECT_EQ(log.back(), "free a") << hook;
  }
}

// Notes how deep the call stack is, wherever it is called.
struct Depths {
  void note() {
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    lowest = std::min(lowest, here);
    highest = std::max(highest, here);
  }
  std::uintptr_t spread() const { return highest - lowest; }

  std::uintptr_t lowest = UINTPTR_MAX;
  std::uintptr_t highest = 0;
  int inits = 0;
  int freed = 0;
};

struct link : state {
  link(Depths& into, int to_make, bool at_once, state* successor = nullptr)
      : depths(into), left(to_make), instant(at_once) {
    _next.reset(successor);
  }
  ~link() override {
    depths.note();
    ++depths.freed;
  }
  bool init() override {
    depths.note();
    ++depths.inits;
    if (left > 0) _next = std::make_shared<link>(depths, left - 1, instant);
    _finished = instant;
    return true;
  }
  void progress() override { _finished = true; }

  Depths& depths;
  int left;
  bool instant;
};

constexpr int long_chain = 100'000;
constexpr std::uintptr_t shallow = 32 * 1024;

state* linked_in_advance(Depths& depths) {
  state* first = nullptr;
  for (int i = 0; i < long_chain; ++i) first = new link(depths, 0, false, first);
  return first;
}

TEST(Chain, AHundredThousandStatesRunInConstantDepth) {
  for (const bool finish_in_init : {false, true}) {
    Depths depths;
    EXPECT_TRUE(state_machine(new link(depths, long_chain - 1, finish_in_init)).run());
    EXPECT_EQ(depths.inits, long_chain);
    EXPECT_LT(depths.spread(), shallow);
  }
}

TEST(Chain, OneLinkedInAdvanceRunsOrIsFreedInConstantDepth) {
  for (const bool run : {true, false}) {
    Depths depths;
    {
      state_machine machine(linked_in_advance(depths));
      if (run) machine.run();
    }
    EXPECT_EQ(depths.inits, run ? long_chain : 0);
    EXPECT_EQ(depths.freed, long_chain);
    EXPECT_LT(depths.spread(), shallow);
  }
}

}  // namespace
}  // namespace chain_test
