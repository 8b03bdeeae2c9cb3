#include "tools/command_run.hpp"

namespace entracte::testing::checks {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

struct GameOver : State {};

/// Space costs a life. With `ends`, the game is over one life too late.
struct Play : State {
  explicit Play(bool ends = false) : ends_(ends) {}
  void on_enter() override {
    add_check(*this, "lives are never negative", [this] { return lives_ >= 0; });
  }
  void on_event(Event& event) override {
    if (event.is<KeyDown>() && --lives_ < 0 && ends_) change<GameOver>();
  }

 private:
  int lives_ = 1;
  bool ends_;
};

using GameChecks = CommandRun;

TEST_F(GameChecks, StopAScriptAndAReplayAtTheTickThatBreaksThem) {
  const Program game = program<Play>({});
  EXPECT_EQ(run(game, {"--script", write("s", "press space\nwait 9")}).status, 0);

  const std::string message = "the check \"lives are never negative\" fails in Play at tick 3.";
  const std::string script = write("s", "press space\npress space\nwait 9");
  for (const Outcome& outcome : {run(game, {"--script", script, "--record", path("r")}),
                                 run(game, {"--replay", path("r")})}) {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(GameChecks, CatchAStateThatLeavesInTheSameTick) {
  Driver game(program<Play>({}, true));
  game.press("space");
  EXPECT_THAT([&] { game.press("space"); }, ThrowsMessage<DriverError>(HasSubstr("fails in Play")));
  EXPECT_TRUE(game.has("GameOver"));
  EXPECT_NO_THROW(game.wait(5));
}

TEST_F(GameChecks, ReachPausedStatesChildStacksAndTheOverlayAndEndWithTheirState) {
  for (int place = 0; place < 3; ++place) {
    Driver game(program<GameOver>({}));
    Stack& stack = place == 0   ? game.stack()
                   : place == 1 ? child_stack(*game.stack().top())
                                : game.use<Overlay>().stack();
    stack.push<GameOver>();
    stack.push<GameOver>();
    game.wait(1);
    int calls = 0;
    add_check(*stack.top(), "counts", [&] { return ++calls > 0; });
    stack.push<GameOver>();
    game.wait(3);
    EXPECT_EQ(calls, 3) << place;
    stack.pop();
    stack.pop();
    game.wait(3);
    EXPECT_EQ(calls, 4) << place;
  }
}

TEST_F(GameChecks, OfTheWholeRunAreToldOnceAndNotCalledInOrdinaryPlay) {
  int calls = 0;
  const auto setup = [&](Stack& stack) { add_check(stack, "soon", [&] { return ++calls < 3; }); };
  const Program game = program<GameOver>({.setup = setup});
  EXPECT_EQ(run(game, {"--ticks", "9"}).status, 0);
  EXPECT_EQ(calls, 0);

  Driver driver(game);
  EXPECT_THAT([&] { driver.wait(9); },
              ThrowsMessage<DriverError>(HasSubstr("\"soon\" fails in GameOver at tick 3")));
  EXPECT_NO_THROW(driver.wait(9));
}

}  // namespace entracte::testing::checks
