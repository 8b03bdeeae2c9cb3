#include <gtest/gtest.h>

#include <entracte/entracte.hpp>

namespace entracte::loop_test {

struct TenTicks : State {
  void on_update(const Tick& tick) override {
    if (tick.index == 9)
      quit(static_cast<int>((tick.time + tick.dt) / std::chrono::milliseconds(1)));
  }
};

TEST(Loop, FixedStepAndPacerDriveAStack) {
  Stack stack;
  stack.push<TenTicks>();

  entracte::FixedStep step({.ticks_per_second = 120});
  entracte::Pacer pacer(60);
  auto last = std::chrono::steady_clock::now();
  while (stack.running()) {
    const auto now = std::chrono::steady_clock::now();
    for (int n = step.advance(now - last); n > 0; --n) stack.update(step.step());
    last = now;
    stack.draw(step.alpha());
    pacer.wait();
  }

  EXPECT_EQ(stack.exit_code(), 83);
}

TEST(Loop, TimeMayBeGivenInFractionsOfASecond) {
  using Seconds = std::chrono::duration<double>;
  FixedStep step({.ticks_per_second = 100, .snap = false});
  EXPECT_EQ(step.advance(Seconds(0.03)), 3);

  Stack stack;
  stack.push<TenTicks>();
  while (stack.running()) stack.update(Seconds(0.007));
  EXPECT_EQ(stack.exit_code(), 70);
}

}  // namespace entracte::loop_test
