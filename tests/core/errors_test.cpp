#include <stdexcept>

#include "support/rig.hpp"

namespace entracte::testing::faults {

using R12 = Rig;
using R13 = Rig;
using R14 = Rig;
using R14Limits = LimitedRig<3, 10>;

struct Title : State {};

TEST_F(R12, FailingToEnterUndoesTheEntry) {
  add("A").push(make("B", layer::screen, [&](Probe& self) {
    self.push(make("Never"));
    self.fail("no level file");
  }));
  EXPECT_EQ(settled(), "pause A, enter B, destroy Never, destroy B, resume A");
  ASSERT_EQ(errors.size(), 1U);
  EXPECT_EQ(errors[0].state, "B");
  EXPECT_EQ(errors[0].message, "B failed: no level file");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::failed));
  EXPECT_EQ(stack.exit_code(), 0);
}

TEST_F(R12, AFailedEntryStillQuits) {
  add("A").push(make("B", layer::screen, [](Probe& self) {
    self.fail("fatal");
    self.quit(7);
  }));
  EXPECT_EQ(names(), "");
  EXPECT_EQ(stack.exit_code(), 7);
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::failed));
}

TEST_F(R12, ElsewhereItReportsAndPops) {
  add("A").updating = [](Probe& self) { self.fail("lost"); };
  run(1);
  EXPECT_EQ(take(), "update A, exit A, destroy A");
  EXPECT_EQ(stack.exit_code(), 1);
  stack.push(make("B", layer::screen, [](Probe& self) { self.fail("again"); }));
  stack.settle();
  EXPECT_EQ(stack.exit_code(), 1);
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::failed, ErrorCode::failed));
}

#ifdef __cpp_exceptions
void throw_up(Probe& self) { throw std::runtime_error(std::string(self.state_name())); }

TEST_F(R13, AnExceptionReachesTheCallerAndTheQueueIsKept) {
  add("A").updating = [&](Probe& self) {
    self.push(make("B"));
    throw_up(self);
  };
  EXPECT_THROW(run(1), std::runtime_error);
  EXPECT_EQ(names(), "A B");
}

TEST_F(R13, FromOnEnterTheStateIsRemoved) {
  add("A");
  stack.push(make("B", layer::screen, throw_up));
  stack.push(make("C"));
  EXPECT_THROW(stack.settle(), std::runtime_error);
  EXPECT_EQ(take(), "pause A, enter B, destroy B, resume A");
  stack.push(make("D"));
  EXPECT_EQ(names(), "A C D");
}

TEST_F(R13, TheRequestIsCompletedAndASecondExceptionIsReported) {
  add("A").resuming = throw_up;
  Probe& b = add("B");
  b.exiting = throw_up;
  b.change(make("C", layer::hud));
  EXPECT_THAT([&] { stack.settle(); }, ::testing::ThrowsMessage<std::runtime_error>("B"));
  EXPECT_EQ(take(), "exit B, destroy B, resume A, enter C");
  EXPECT_EQ(errors.at(0).state, "A");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::exception));
}

TEST_F(R13, DuringDestructionItGoesToTheHandler) {
  {
    Stack own;
    own.on_error([&](const Error& error) { errors.push_back(error); });
    auto state = make("A");
    state->exiting = throw_up;
    own.push(std::move(state));
    own.settle();
  }
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::exception));
}

TEST_F(R13, AThrowingConstructorLeavesNoRequest) {
  struct Broken : State {
    Broken() { throw std::runtime_error("no"); }
  };
  Probe& a = add("A");
  EXPECT_THROW(a.change<Broken>(), std::runtime_error);
  a.push<Title>();
  EXPECT_EQ(names(), "A Title");
}

TEST_F(R13, TheErrorHandlerMayThrow) {
  stack.on_error([](const Error& error) { throw std::logic_error(error.message); });
  stack.pop();
  stack.push(make("A"));
  EXPECT_THROW(stack.settle(), std::logic_error);
  EXPECT_EQ(names(), "A");
  EXPECT_THROW(stack.top()->fail("oh"), std::logic_error);
  EXPECT_EQ(names(), "");
}

TEST_F(R13, PostedEventsSurviveAnException) {
  add("A").receiving = [](Probe& self, Event& event) {
    if (event.is<int>()) throw_up(self);
  };
  stack.post(1);
  stack.post('x');
  EXPECT_THROW(run(1), std::runtime_error);
  run(1);
  EXPECT_EQ(take(), "event A, event A, update A");
}
#endif

TEST_F(R14, PopOnAnEmptyStack) {
  stack.pop();
  stack.settle();
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::empty_stack));
}

TEST_F(R14, PopToAMissingStateNamesTheFix) {
  add("Play");
  add("Pause").pop_to<Title>();
  EXPECT_EQ(names(), "Play Pause");
  EXPECT_EQ(errors.at(0).state, "Pause");
  EXPECT_EQ(errors.at(0).message,
            "Pause asked for pop_to<Title>(), but the stack is [Play, Pause]. Use "
            "change_all<Title>() to start again from Title.");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::no_such_state));
}

TEST_F(R14, OnlyQuitIsAllowedWhileLeaving) {
  add("A");
  Probe& b = add("B");
  b.exiting = [&](Probe&) { stack.push(make("Never")); };
  b.destroying = [](Probe& self) { self.pop(); };
  b.pop();
  EXPECT_EQ(names(), "A");
  EXPECT_EQ(errors.at(0).state, "B");
  EXPECT_THAT(take_errors(),
              ElementsAre(ErrorCode::request_from_exit, ErrorCode::request_from_exit));

  add("C").exiting = [](Probe& self) { self.quit(5); };
  stack.pop();
  EXPECT_EQ(names(), "");
  EXPECT_EQ(stack.exit_code(), 5);
}

TEST_F(R14, DrivingTheStackFromAHook) {
  add("A").updating = [&](Probe& self) {
    self.pop();
    stack.settle();
    EXPECT_FALSE(stack.handle(1));
    EXPECT_FALSE(stack.broadcast(1));
    stack.update(1ms);
    stack.draw();
    EXPECT_EQ(take(), "update A");
  };
  run(1);
  EXPECT_EQ(take(), "exit A, destroy A");
  EXPECT_EQ(take_errors(), std::vector(5, ErrorCode::reentered));
}

TEST_F(R14, DrivingFromAHookNamesTheStateThatDidIt) {
  add("Culprit").updating = [&](Probe&) { stack.settle(); };
  add("Hud", layer::hud);
  run(1);
  EXPECT_EQ(errors.at(0).state, "Culprit");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::reentered));
}

TEST_F(R14, APushRefusedDuringAnExitStillAnswers) {
  Probe& a = add("A");
  bool answered = false;
  add("B").exiting = [&](Probe&) { a.push<State>().then([&] { answered = true; }); };
  stack.pop();
  EXPECT_EQ(names(), "A");
  EXPECT_TRUE(answered);
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::request_from_exit));
}

TEST_F(R14, NullAndTwiceBorrowedStates) {
  Probe kept(log, "Kept");
  Stack other;
  other.on_error([&](const Error& error) { errors.push_back(error); });
  stack.push(kept);
  stack.push(kept);
  stack.change(std::unique_ptr<State>());
  EXPECT_EQ(names(), "Kept");
  other.push(kept);
  other.settle();
  EXPECT_EQ(other.size(), 0U);
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::already_on_stack, ErrorCode::null_state,
                                         ErrorCode::already_on_stack));
}

TEST_F(R14, AHandlerThatMisusesTheStackDoesNotFeedItself) {
  int calls = 0;
  stack.on_error([&](const Error&) {
    ++calls;
    stack.settle();
  });
  stack.pop();
  ::testing::internal::CaptureStderr();
  stack.settle();
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), HasSubstr("called Stack::settle"));
  EXPECT_EQ(calls, 2);
}

TEST_F(R14, TheDefaultHandlerWritesOneLine) {
  Stack own;
  own.push(make("A", layer::screen, [](Probe& self) { self.fail("two\nlines"); }));
  ::testing::internal::CaptureStderr();
  own.settle();
  EXPECT_THAT(::testing::internal::GetCapturedStderr(),
              ::testing::StartsWith("entracte: A failed: two lines"));
}

TEST_F(R14, TheDefaultHandlerWritesOnlyText) {
  const auto printed = [&](const std::string& why) {
    Stack own;
    own.push(make("A", layer::screen, [&](Probe& self) { self.fail(why); }));
    ::testing::internal::CaptureStderr();
    own.settle();
    return ::testing::internal::GetCapturedStderr();
  };
  const std::string text = "\xC5\x81 \xE6\x97\xA5 \xF0\x9F\x8E\xAE";
  EXPECT_EQ(printed(text), "entracte: A failed: " + text + "\n");
  // Escape, its C1 form, a bare byte, an overlong form, a surrogate, an override, a cut character.
  for (const std::string bad :
       {"\x1B", "\xC2\x9B", "\x9B", "\xC0\x9B", "\xED\xA0\x80", "\xE2\x80\xAE",
        "\xE6\x97"}) {  // NOLINT(misc-misleading-bidirectional)
    EXPECT_EQ(printed(bad), "entracte: A failed: " + std::string(bad.size(), ' ') + "\n");
  }
}

TEST_F(R14Limits, APushPastTheDepth) {
  for (const char* name : {"A", "B", "C", "D"}) stack.push(make(name));
  stack.change(make("E"));
  EXPECT_EQ(names(), "A B E");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::too_deep));
}

struct Pong;
struct Ping : State {
  explicit Ping(int remaining) : left(remaining) {}
  void on_enter() override {
    if (left != 0) change<Pong>(left - 1);
  }
  int left;
};
struct Pong : Ping {
  using Ping::Ping;
  void on_enter() override {
    if (left != 0) change<Ping>(left - 1);
  }
};

TEST_F(R14Limits, OnlyRequestsFromHooksCountTowardsALoop) {
  for (int i = 0; i < 50; ++i) stack.change<Title>();
  stack.change<Ping>(10);
  EXPECT_EQ(names(), "Ping");
  stack.change<Ping>(11);
  stack.settle();
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::request_loop));
}

TEST_F(R14, ALoopIsNamedAndDiscardsAllButAQuit) {
  stack.push<Ping>(-1);
  stack.push(make("Never"));
  stack.quit(6);
  EXPECT_EQ(settled(), "destroy Never");
  EXPECT_THAT(errors.at(0).message, ::testing::AllOf(HasSubstr("Ping"), HasSubstr("Pong")));
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::request_loop));
  EXPECT_EQ(stack.exit_code(), 6);
}

TEST_F(R14Limits, AnswersOwedAfterALoopArriveEmptyInTheNextUpdate) {
  Probe& a = add("A");
  int answers = 0;
  std::function<void()> ask = [&] {
    a.push(make("B", layer::screen, [](Probe& self) {
       self.pop(1);
     })).then([&](std::optional<int> answer) { answer ? ask() : void(++answers); });
  };
  a.resuming = [&, first = true](Probe&) mutable {
    if (std::exchange(first, false)) ask();
  };
  add("Cover").pop();
  EXPECT_EQ(names(), "A");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::request_loop));
  EXPECT_EQ(answers, 0);
  run(1);
  EXPECT_EQ(answers, 1);
}

TEST_F(R14Limits, AHandlerCannotRestartALoopForEver) {
  int calls = 0;
  stack.on_error([&](const Error&) {
    ++calls;
    stack.change<Ping>(-1);
  });
  stack.push<Ping>(-1);
  stack.settle();
  EXPECT_EQ(calls, 2);
}

struct Phoenix : State {
  // The last one is never destroyed. This keeps it from the leak check.
  static inline const Phoenix* volatile newest = nullptr;
  Phoenix() { newest = this; }
  ~Phoenix() override { push<Phoenix>(); }
};

TEST_F(R14, ADestructorThatAsksForItsOwnKindDoesNotHang) {
  add("A");
  stack.push<Phoenix>();
  stack.pop();
  EXPECT_EQ(names(), "A");
  EXPECT_EQ(errors.at(0).state, "Phoenix");
  EXPECT_EQ(take_errors(), std::vector(9, ErrorCode::request_from_exit));
}

#if GTEST_HAS_DEATH_TEST
TEST(R14DeathTest, ARequestFromAConstructorSaysWhereItBelongs) {
  struct Hasty : State {
    explicit Hasty(bool by_stack) { by_stack ? stack().pop() : pop(); }
  };
  EXPECT_DEATH(Stack().push<Hasty>(false), "constructor.*on_enter");
  EXPECT_DEATH(Stack().push<Hasty>(true), "constructor.*on_enter");
}

TEST(R14DeathTest, AMissingServiceSaysHowToProvideIt) {
  struct Needy : State {
    Needy() { use<Error>(); }
  };
  EXPECT_DEATH(Stack().push<Needy>(), "use<Error>.*provide");
  EXPECT_DEATH(Needy(), "not on a stack");
}
#endif

}  // namespace entracte::testing::faults
