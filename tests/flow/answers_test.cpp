#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::answers {

struct F1 : Rig {
  auto noting() {
    return [this](std::optional<int> answer) {
      log.push_back("answer " + (answer ? std::to_string(*answer) : "none"));
    };
  }
  Probe& ask(Probe& opener, Layer lets_through = layer::screen) {
    auto asked = make("Asked", lets_through);
    Probe& probe = *asked;
    opener.push(std::move(asked)).then(noting());
    settled();
    return probe;
  }
};

TEST_F(F1, ArrivesOnceAfterTheStateHasLeftAndTheQueueIsEmpty) {
  Probe& asked = ask(add("A"));
  asked.pop(3);
  asked.pop(4);
  stack.push(make("Hud", layer::hud));
  EXPECT_EQ(settled(), "exit Asked, destroy Asked, resume A, enter Hud, answer 3");
}

TEST_F(F1, WaitsUntilTheOpenerRuns) {
  Probe& asked = ask(add("A"));
  Probe& cover = add("Cover");
  asked.pop(3);
  EXPECT_EQ(settled(), "exit Asked, destroy Asked");
  cover.pop();
  EXPECT_EQ(settled(), "exit Cover, destroy Cover, resume A, answer 3");
}

TEST_F(F1, IsEmptyForNoneAFailureOrARefusal) {
  Probe& a = add("A");
  ask(a).pop();
  EXPECT_THAT(settled(), ::testing::EndsWith("answer none"));
  a.push(make("Bad", layer::screen, [](Probe& self) { self.fail("no"); })).then(noting());
  EXPECT_THAT(settled(), ::testing::EndsWith("resume A, answer none"));
  a.push(std::unique_ptr<Probe>()).then(noting());
  EXPECT_EQ(settled(), "answer none");
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::failed, ErrorCode::null_state));
}

TEST_F(F1, TakesTheShapeOfWhatIsReturned) {
  std::vector<bool> bools;
  for (const bool answers : {false, true}) {
    stack.push<Returns<bool>>().then([&](auto yes) {
      static_assert(std::is_same_v<decltype(yes), bool>);
      bools.push_back(yes);
    });
    stack.settle();
    answers ? stack.find<Returns<bool>>()->pop(true) : stack.top()->pop();
  }
  stack.settle();
  EXPECT_THAT(bools, ElementsAre(false, true));

  using Box = std::unique_ptr<int>;
  int got = 0;
  stack.push<State>().then([&, kept = std::make_unique<int>(10)] { got += *kept; });
  stack.pop();
  stack.push<Returns<Box>>().then([&](std::optional<Box> box) { got += **box; });
  stack.settle();
  stack.find<Returns<Box>>()->pop(std::make_unique<int>(5));
  stack.settle();
  EXPECT_EQ(got, 15);
}

TEST_F(F1, AChangePassesTheDutyOn) {
  ask(add("A")).change<State>();
  EXPECT_EQ(settled(), "exit Asked, destroy Asked");
  stack.change(make("Last", layer::screen, [](Probe& self) { self.pop(8); }));
  EXPECT_THAT(settled(), ::testing::EndsWith("answer 8"));
}

TEST_F(F1, AReplacementOfAnotherTypeIsReported) {
  ask(add("A")).change<Returns<std::string>>();
  settled();
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::wrong_answer));
  stack.find<Returns<std::string>>()->pop("text");
  EXPECT_EQ(settled(), "resume A, answer none");
}

TEST_F(F1, NothingArrivesAtAStateThatHasLeft) {
  Probe& a = add("A");
  ask(a).pop(1);
  a.pop();
  a.push(make("B", layer::screen, [](Probe& self) { self.pop(2); })).then(noting());
  EXPECT_THAT(settled(), ::testing::Not(HasSubstr("answer")));
}

TEST_F(F1, TheStackHearsEvenAfterAQuit) {
  stack.push(make("A")).then(noting());
  stack.quit();
  EXPECT_EQ(settled(), "enter A, exit A, destroy A, answer none");
}

TEST_F(F1, IsKeptUntilItIsAskedFor) {
  const auto request = add("A").push(make("B", layer::screen, [](Probe& self) { self.pop(6); }));
  run(3);
  log.clear();
  request.then(noting());
  EXPECT_EQ(settled(), "answer 6");
  request.then(noting());
  EXPECT_EQ(settled(), "");
}

TEST_F(F1, AskingTwiceIsReported) {
  stack.push(make("A")).then(noting()).then(noting());
  EXPECT_THAT(take_errors(), ElementsAre(ErrorCode::wrong_answer));
}

TEST_F(F1, HandlesOutliveTheirStack) {
  std::vector<Request<Probe>> requests;
  Handle timer;
  {
    Stack own;
    requests.push_back(own.push(make("Open")));
    own.settle();
    timer = after(*own.top(), 1s, [] {});
    requests.push_back(own.push(make("Waiting")));
  }
  log.clear();
  for (const auto& request : requests) request.with(Transition(1s)).then(noting());
  EXPECT_FALSE(timer.active());
  timer.cancel();
  EXPECT_EQ(take(), "");
}

}  // namespace entracte::testing::answers
