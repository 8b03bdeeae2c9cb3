#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include <entracte/time/easing.hpp>

namespace entracte::easing_test {

using namespace ease;

struct Family {
  Easing in;
  Easing out;
  Easing in_out;
  float in_at_half;
  bool only_rises = true;
};

const Family families[] = {
    {linear, linear, linear, 0.5F},
    {in_sine, out_sine, in_out_sine, 0.2929F},
    {in_quad, out_quad, in_out_quad, 0.25F},
    {in_cubic, out_cubic, in_out_cubic, 0.125F},
    {in_quart, out_quart, in_out_quart, 0.0625F},
    {in_quint, out_quint, in_out_quint, 0.03125F},
    {in_expo, out_expo, in_out_expo, 0.0303F},
    {in_circ, out_circ, in_out_circ, 0.1340F},
    {in_back, out_back, in_out_back, -0.0877F, false},
    {in_elastic, out_elastic, in_out_elastic, -0.01515F, false},
    {in_bounce, out_bounce, in_out_bounce, 0.2344F, false},
};

TEST(Easing, EndsAreExactAndInputBeyondThemIsClamped) {
  for (const Family& family : families) {
    for (const Easing curve : {family.in, family.out, family.in_out}) {
      for (const float t : {0.0F, -3.0F, std::numeric_limits<float>::quiet_NaN()}) {
        EXPECT_EQ(curve(t), 0);
      }
      for (const float t : {1.0F, 3.0F}) EXPECT_EQ(curve(t), 1);
    }
  }
}

TEST(Easing, CurvesHaveTheirStandardShapes) {
  for (const Family& family : families) {
    EXPECT_NEAR(family.in(0.5F), family.in_at_half, 1e-4);
    EXPECT_NEAR(family.out(0.5F), 1 - family.in_at_half, 1e-4);
    EXPECT_NEAR(family.in_out(0.25F), family.in_at_half / 2, 1e-4);
    EXPECT_NEAR(family.in_out(0.75F), 1 - family.in_at_half / 2, 1e-4);
  }
}

TEST(Easing, CurvesNeverJump) {
  constexpr int steps = 4096;
  for (const Family& family : families) {
    for (const Easing curve : {family.in, family.out, family.in_out}) {
      for (int i = 0; i < steps; ++i) {
        const float rise =
            curve(static_cast<float>(i + 1) / steps) - curve(static_cast<float>(i) / steps);
        ASSERT_LT(std::abs(rise), 0.025F);
        ASSERT_TRUE(rise >= 0 || !family.only_rises);
      }
    }
  }
}

// Recordings depend on this figure, which is also that of 0.1.0 on Linux.
TEST(Easing, CurvesGiveTheSameBitsOnEverySystem) {
  std::uint64_t hash = 0;
  for (const Family& family : families) {
    for (const Easing curve : {family.in, family.out, family.in_out}) {
      for (int i = 0; i <= 3600; ++i) {
        hash = hash * 1'000'003 + std::bit_cast<std::uint32_t>(curve(static_cast<float>(i) / 3600));
      }
    }
  }
  EXPECT_EQ(hash, 0x1da68c0a24ae67dbU);
}

}  // namespace entracte::easing_test
