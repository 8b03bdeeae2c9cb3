#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <entracte/entracte.hpp>

namespace entracte::observe_test {

using ::testing::ElementsAre;

struct First : State {};
struct Second : State {};

TEST(Observe, ARequestTellsItsOutcomeBeforeAnyStateLeaves) {
  std::vector<std::string> log;
  Stack stack;
  stack.push<First>();
  stack.settle();
  observe_states(
      stack, [&](State& state) { log.emplace_back(state.state_name()); },
      [&](const State& /*state*/) { log.emplace_back("left"); });
  bool agrees = false;
  guard(*stack.top(), [&] { return agrees; });
  for (const bool answer : {false, true}) {
    agrees = answer;
    stack.change<Second>().with(RequestOutcome{.accepted = [&] { log.emplace_back("accepted"); },
                                               .dropped = [&] { log.emplace_back("dropped"); }});
    stack.settle();
  }
  EXPECT_THAT(log, ElementsAre("dropped", "accepted", "left", "Second"));
}

}  // namespace entracte::observe_test
