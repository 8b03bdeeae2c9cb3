// Tasks that await in a condition and have no local variable, which GCC 12 miscompiles.

#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::miscompiled {

using ::testing::AllOf;
using ::testing::HasSubstr;

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ == 12 && __GNUC_MINOR__ <= 2
constexpr bool known_faulty = true;
#else
constexpr bool known_faulty = false;
#endif
#if defined(__clang__) || defined(_MSC_VER) || __GNUC__ > 12
constexpr bool known_sound = true;
#else
constexpr bool known_sound = false;
#endif

struct Number {
  int value;
};

/// Counts the tasks that have begun and ended. Each task holds a copy of the pointer.
struct Counts {
  int begun = 0;
  int ended = 0;
};
using Shared = std::shared_ptr<Counts>;

// NOLINTBEGIN(performance-unnecessary-value-param): the frame must own the copy.
Task with_if(Shared counts) {
  ++counts->begun;
  if ((co_await next_event<Number>()).value == 0) ++counts->ended;
}

Task with_while(Shared counts) {
  ++counts->begun;
  while ((co_await next_event<Number>()).value != 0) {
  }
  ++counts->ended;
}

Task with_do(Shared counts) {
  do {
    ++counts->begun;
  } while ((co_await next_event<Number>()).value != 0);
  ++counts->ended;
}

Task with_for(Shared counts) {
  for (++counts->begun; (co_await next_event<Number>()).value != 0;) {
  }
  ++counts->ended;
}

Task with_switch(Shared counts) {
  ++counts->begun;
  switch ((co_await next_event<Number>()).value) {
    case 0: ++counts->ended; break;
    default: break;
  }
}

Task with_variable(Shared counts) {
  ++counts->begun;
  const Number number = co_await next_event<Number>();
  if (number.value == 0) ++counts->ended;
}
// NOLINTEND(performance-unnecessary-value-param)

struct AwaitedCondition : Rig, ::testing::WithParamInterface<Task (*)(Shared)> {
  /// Gives whether the task was reported, having checked the report.
  bool was_reported() {
    if (errors.empty()) {
      EXPECT_FALSE(known_faulty);
      return false;
    }
    EXPECT_FALSE(known_sound);
    EXPECT_EQ(errors[0].state, "A");
    EXPECT_THAT(errors[0].message,
                AllOf(HasSubstr("miscompiled_test.cpp:"), HasSubstr("auto answer = co_await")));
    EXPECT_EQ(take_errors(), std::vector{ErrorCode::miscompiled_task});
    return true;
  }

  Shared counts = std::make_shared<Counts>();
};
INSTANTIATE_TEST_SUITE_P(EachStatement, AwaitedCondition,
                         ::testing::Values(with_if, with_while, with_do, with_for, with_switch));

TEST_P(AwaitedCondition, RunsOrIsReportedAsItStarts) {
  const Handle task = start_task(add("A"), GetParam()(counts));
  const bool reported = was_reported();
  EXPECT_EQ(task.active(), !reported);
  stack.handle(Number{0});
  EXPECT_EQ(counts->begun, reported ? 0 : 1);
  EXPECT_EQ(counts->ended, reported ? 0 : 1);
  EXPECT_EQ(counts.use_count(), 1);
}

TEST_P(AwaitedCondition, ATaskThatAwaitsAReportedOneEndsThere) {
  bool went_on = false;
  const Handle task = start_task(add("A"), [&]() -> Task {
    co_await delay(100ms);
    co_await GetParam()(counts);
    went_on = true;
  });
  run(1);
  const bool reported = was_reported();
  stack.handle(Number{0});
  EXPECT_EQ(went_on, !reported);
  EXPECT_FALSE(task.active());
  EXPECT_EQ(counts.use_count(), 1);
}

TEST_P(AwaitedCondition, OneThatNeverStartsIsDestroyedInSilence) {
  {
    const Task unused = GetParam()(counts);
  }
  EXPECT_EQ(counts.use_count(), 1);
}

using AwaitedVariable = Rig;

TEST_F(AwaitedVariable, IsNeverReported) {
  const auto counts = std::make_shared<Counts>();
  const Task made_just_before = with_if(counts);
  start_task(add("A"), with_variable(counts));
  stack.handle(Number{0});
  EXPECT_EQ(counts->ended, 1);
}

}  // namespace entracte::testing::miscompiled
