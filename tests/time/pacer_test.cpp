#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <random>
#include <vector>

#include <entracte/time/pacer.hpp>

#include "time/pace_keeper.hpp"

namespace entracte::pacer_test {

using namespace std::chrono_literals;

/// A loop on a virtual machine, where reading the clock takes a microsecond.
class Loop : public detail::PaceClock {
 public:
  explicit Loop(double rate) : keeper_(rate, time_) {}
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  Duration now() override {
    spun_ += 1us;
    return time_ += 1us;
  }
  void sleep(Duration time) override { time_ += std::max(time + oversleep(), Duration::zero()); }

  /// The length of each frame.
  std::vector<Duration> run(int frames, Duration work = 1ms) {
    std::vector<Duration> lengths;
    spun_ = {};
    for (int i = 0; i < frames; ++i) {
      const Duration start = time_;
      time_ += work;
      keeper_.wait(*this);
      lengths.push_back(time_ - start);
    }
    spin_per_frame = spun_ / frames;
    return lengths;
  }

  Duration up_to(Duration most) {
    return Duration(static_cast<Duration::rep>(random_()) % most.count());
  }
  Duration time() const { return time_; }

  std::function<Duration()> oversleep = [this] { return 50us + up_to(100us); };
  Duration spin_per_frame{};

 private:
  std::mt19937 random_{1};
  Duration time_{};
  Duration spun_{};
  detail::PaceKeeper keeper_;
};

Duration median_jitter(std::vector<Duration> lengths, Duration period) {
  for (Duration& length : lengths) length = std::chrono::abs(length - period);
  std::sort(lengths.begin(), lengths.end());
  return lengths[lengths.size() / 2];
}

Duration shortest(const std::vector<Duration>& lengths) {
  return *std::min_element(lengths.begin(), lengths.end());
}

TEST(Pacer, HoldsTheRateExactly) {
  for (const double rate : {59.94, 60.0, 240.0}) {
    Loop loop(rate);
    loop.run(3000);
    EXPECT_NEAR(static_cast<double>(loop.time().count()), 3000e9 / rate, 150e3) << rate;
  }
}

TEST(Pacer, LearnsToWakeEarlyAndSpinsLittle) {
  Loop loop(250);
  loop.run(40);
  EXPECT_LE(median_jitter(loop.run(500), 4ms), 1us);
  EXPECT_LT(loop.spin_per_frame, 60us);
}

TEST(Pacer, SpinsWithinItsBudgetHoweverCoarseTheTimer) {
  for (const auto& [rate, budget] : {std::pair(60.0, 170us), std::pair(240.0, 120us)}) {
    Loop loop(rate);
    loop.oversleep = [&] { return loop.up_to(900us); };
    loop.run(1000);
    EXPECT_LT(loop.spin_per_frame, budget);
  }
}

TEST(Pacer, StopsSpinningOnABusyMachineAndStartsAgainAfterwards) {
  Loop loop(50);
  const auto quiet = loop.oversleep;
  loop.run(50);
  loop.oversleep = [&] { return loop.up_to(3us) < 1us ? 2ms + loop.up_to(2ms) : quiet(); };
  loop.run(40);
  loop.run(500);
  EXPECT_LT(loop.spin_per_frame, 4us);

  loop.oversleep = quiet;
  loop.run(40);
  EXPECT_LE(median_jitter(loop.run(200), 20ms), 1us);
}

TEST(Pacer, NeverBurstsAfterAStall) {
  Loop loop(50);
  loop.run(50);
  loop.run(1, 500ms);
  EXPECT_GT(shortest(loop.run(50)), 20ms - 150us);
}

TEST(Pacer, MakesUpGentlyForASlightlyLateFrame) {
  Loop loop(50);
  loop.run(50);
  loop.run(1, 28ms);
  EXPECT_GE(shortest(loop.run(49)), 17'500us);
  EXPECT_LT(std::chrono::abs(loop.time() - 2s), 150us);
}

TEST(Pacer, DoesNotSlowALoopThatIsAlreadyLate) {
  Loop loop(60);
  for (const Duration length : loop.run(50, 18ms)) EXPECT_EQ(length, 18ms + 1us);
}

TEST(Pacer, SleepsAgainIfItIsWokenEarly) {
  Loop loop(50);
  int sleeps = 0;
  loop.oversleep = [&] { return ++sleeps % 2 == 0 ? Duration(0) : Duration(-10ms); };
  EXPECT_GE(shortest(loop.run(50)), 20ms - 5us);
  EXPECT_LT(loop.spin_per_frame, 10us);
}

TEST(Pacer, NeverReturnsEarlyOnTheRealClock) {
  const auto start = std::chrono::steady_clock::now();
  Pacer pacer(500);
  for (int frame = 0; frame < 10; ++frame) pacer.wait();
  EXPECT_GE(std::chrono::steady_clock::now() - start, 20ms);
}

}  // namespace entracte::pacer_test
