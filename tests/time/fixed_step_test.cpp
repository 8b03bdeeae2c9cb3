#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <utility>

#include <entracte/time/fixed_step.hpp>

namespace entracte::fixed_step_test {

using namespace std::chrono_literals;

/// A display whose frames are read off a clock that is up to 1 ms wrong.
class Display {
 public:
  enum class Noise { none, uniform, extreme, alternating, rare_flips };

  Display(double rate, Noise noise, unsigned seed) : rate_(rate), noise_(noise), random_(seed) {
    last_ = error();
  }

  Duration next_frame() {
    const Duration now = Duration(std::llround(++frames_ * 1e9 / rate_)) + error();
    return now - std::exchange(last_, now);
  }

 private:
  Duration error() {
    switch (noise_) {
      case Noise::none: return {};
      case Noise::uniform: return Duration(static_cast<int>(random_() % 2'000'001)) - 1ms;
      case Noise::extreme: early_ = random_() % 2 == 0; break;
      case Noise::alternating: early_ = !early_; break;
      case Noise::rare_flips: early_ = early_ != (random_() % 500 == 0); break;
    }
    return early_ ? -1ms : 1ms;
  }

  double rate_;
  Noise noise_;
  std::mt19937 random_;
  double frames_ = 0;
  bool early_ = false;
  Duration last_{};
};

/// How far ticks have been beyond 0.5% of the clock, over the worst stretch so far.
class Drift {
 public:
  void add(int ticks, double clock_ticks) {
    ahead_ = std::max(0.0, ahead_ + ticks - clock_ticks * 1.005);
    behind_ = std::max(0.0, behind_ + clock_ticks * 0.995 - ticks);
    worst = std::max({worst, ahead_, behind_});
  }
  double worst = 0;

 private:
  double ahead_ = 0;
  double behind_ = 0;
};

TEST(FixedStep, SixtyStepsLastAtLeastASecond) {
  EXPECT_EQ(FixedStep().step(), 16'666'667ns);
  EXPECT_EQ(FixedStep({.ticks_per_second = 100}).step(), 10ms);
}

TEST(FixedStep, AlphaIsThePartOfATickLeftOver) {
  FixedStep step({.ticks_per_second = 100, .snap = false});
  EXPECT_EQ(step.advance(2500us), 0);
  EXPECT_FLOAT_EQ(step.alpha(), 0.25F);
  EXPECT_EQ(step.advance(25ms), 2);
  EXPECT_FLOAT_EQ(step.alpha(), 0.75F);
}

TEST(FixedStep, NegativeTimeCountsAsZero) {
  FixedStep step;
  step.advance(8ms);
  const float alpha = step.alpha();
  EXPECT_EQ(step.advance(-1h), 0);
  EXPECT_EQ(step.advance(Duration::min()), 0);
  EXPECT_EQ(step.alpha(), alpha);
  EXPECT_EQ(step.advance(9ms), 1);
}

TEST(FixedStep, TimeBeyondTheMostTicksIsForgotten) {
  for (const Duration stall : {Duration(1s), Duration(24h), Duration::max()}) {
    FixedStep step;
    EXPECT_EQ(step.advance(stall), 8);
    EXPECT_EQ(step.advance(step.step()), 1);
  }
}

TEST(FixedStep, GameWhoseTicksOutlastTheStepSlowsAndStillDrawsFrames) {
  FixedStep step({.max_ticks_per_frame = 4});
  int ticks = 1;
  for (int frame = 0; frame < 100; ++frame) {
    ticks = step.advance(ticks * 25ms);
    ASSERT_LE(ticks, 4);
  }
  EXPECT_EQ(ticks, 4);
  EXPECT_EQ(step.advance(step.step()), 1);
}

TEST(FixedStep, ResyncGivesOneTickWhateverHasElapsed) {
  for (const Duration elapsed : {Duration(3s), Duration(0), Duration(-1s)}) {
    FixedStep step;
    step.advance(12ms);
    step.resync();
    EXPECT_EQ(step.advance(elapsed), 1);
    EXPECT_EQ(step.advance(50ms), 3);
  }
}

TEST(FixedStep, WithoutSnapTicksMatchTheClockExactly) {
  std::mt19937 random(1);
  for (const int rate : {1, 7, 60, 144, 1000}) {
    FixedStep step({.ticks_per_second = rate, .max_ticks_per_frame = 1'000'000, .snap = false});
    std::int64_t clock = 0;
    std::int64_t ticks = 0;
    while (clock < Duration(30 * 24h).count()) {
      const auto elapsed = static_cast<std::int64_t>(random()) << (random() % 8) >> (random() % 12);
      clock += elapsed;
      ticks += step.advance(Duration(elapsed));
      ASSERT_EQ(ticks, clock * rate / 1'000'000'000);
    }
  }
}

TEST(FixedStep, SixtyTicksOnATelevisionGiveOneTickEveryFrame) {
  FixedStep step;
  Display display(59.94, Display::Noise::uniform, 1);
  for (int frame = 0; frame < 216'000; ++frame) ASSERT_EQ(step.advance(display.next_frame()), 1);
}

TEST(FixedStep, DisplayNearTheTickRateOrHalfOfItGetsTheSameTicksEveryFrame) {
  unsigned seed = 0;
  for (const int rate : {1, 24, 30, 50, 60, 120, 144, 165, 239, 240}) {
    for (const int per_frame : {1, 2}) {
      for (const double off : {0.996, 0.999, 1.0, 1.002, 1.004}) {
        for (int noise = 0; noise < 5; ++noise) {
          FixedStep step({.ticks_per_second = rate});
          Display display(rate * off / per_frame, static_cast<Display::Noise>(noise), ++seed);
          for (int frame = 0; frame < 3000; ++frame) {
            ASSERT_EQ(step.advance(display.next_frame()), per_frame)
                << rate << " ticks, display x" << off << ", noise " << noise << ", frame " << frame;
            ASSERT_EQ(step.alpha(), 0);
          }
        }
      }
    }
  }
}

TEST(FixedStep, EvenFramesReturnAtOnceAfterAHiccup) {
  std::mt19937 random(2);
  FixedStep step;
  Display display(60.2, Display::Noise::extreme, 3);
  for (int hiccup = 0; hiccup < 500; ++hiccup) {
    step.advance(display.next_frame() + 5ms + Duration(random() % 6'000'000));
    for (int frame = 0; frame < 50; ++frame) ASSERT_EQ(step.advance(display.next_frame()), 1);
  }
}

TEST(FixedStep, OverAnyStretchTicksStayNearTheClock) {
  std::mt19937 random(4);
  for (int run = 0; run < 300; ++run) {
    const int rate =
        run % 3 == 0 ? 240 : 1 + static_cast<int>(random() % (run % 3 == 1 ? 240 : 2000));
    FixedStep step({.ticks_per_second = rate});
    Drift drift;
    for (int stretch = 0; stretch < 6; ++stretch) {
      // Near a whole number of ticks, where snapping is tempted, or anywhere.
      const double spread = std::array{0.01, 0.1, 0.5, 0.99}[random() % 4];
      const double ticks = static_cast<double>(1 + random() % 3) +
                           spread * (static_cast<double>(random() % 2001) / 1000 - 1);
      const auto noise = static_cast<Display::Noise>(rate > 240 ? 0 : random() % 5);
      Display display(rate / ticks, noise, static_cast<unsigned>(random()));
      for (int frame = 0; frame < 600; ++frame) {
        const Duration elapsed = std::max(display.next_frame(), Duration::zero());
        drift.add(step.advance(elapsed), static_cast<double>(elapsed.count()) * rate / 1e9);
        ASSERT_TRUE(step.alpha() >= 0 && step.alpha() <= 1);
      }
    }
    ASSERT_LE(drift.worst, 3) << "run " << run << " at " << rate << " ticks a second";
  }
}

TEST(FixedStep, UnrelatedDisplayRateDoesNotDriftAtAll) {
  for (const double rate : {65.0, 75.0, 144.0}) {
    FixedStep step;
    Display display(rate, Display::Noise::none, 0);
    int ticks = 0;
    for (int frame = 0; frame < rate * 600; ++frame) ticks += step.advance(display.next_frame());
    EXPECT_NEAR(ticks, 36'000, 1) << rate;
  }
}

TEST(FixedStep, OptionOutOfRangeIsReportedAndReplacedByItsDefault) {
  ::testing::internal::CaptureStderr();
  FixedStep step({.ticks_per_second = 0, .max_ticks_per_frame = -1});
  const std::string report = ::testing::internal::GetCapturedStderr();
  EXPECT_NE(report.find("ticks_per_second is 0"), report.npos);
  EXPECT_NE(report.find("max_ticks_per_frame is -1"), report.npos);
  EXPECT_EQ(step.step(), FixedStep().step());
  EXPECT_EQ(step.advance(1s), 8);
}

}  // namespace entracte::fixed_step_test
