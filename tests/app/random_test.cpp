#include <entracte/app/random.hpp>

#include <gmock/gmock.h>

#include <climits>
#include <cmath>
#include <set>

namespace entracte::testing::random {
namespace {

using ::testing::ElementsAre;

TEST(Random, IsXoshiro256StarStarSeededBySplitMix64) {
  EXPECT_EQ(Random(0).snapshot()[0], 0xe220a8397b1dcdafu);
  Random random;
  random.restore({1, 2, 3, 4});
  for (const std::uint64_t expected : {11520ull, 0ull, 1509978240ull, 1215971899390074240ull}) {
    EXPECT_EQ(random.next(), expected);
  }
}

// Worked out from the four numbers above.
TEST(Random, RangesAreTheSameWithEveryCompiler) {
  Random random;
  random.restore({1, 2, 3, 4});
  EXPECT_EQ(random.between(1, 7), 6);
  EXPECT_TRUE(random.chance(1e-9));
  EXPECT_EQ(random.below(1000), 240u);
  EXPECT_EQ(random.uniform(0, 16777216), 1105920);
}

TEST(Random, RangesKeepToTheirEnds) {
  Random random(7);
  std::set<int> seen;
  for (int i = 0; i < 500; ++i) {
    seen.insert(random.between(2, -1));
    EXPECT_EQ(random.uniform(1, std::nextafter(1.0f, 2.0f)), 1);
    EXPECT_FALSE(random.chance(0));
    EXPECT_TRUE(random.chance(1));
  }
  EXPECT_THAT(seen, ElementsAre(-1, 0, 1, 2));
  EXPECT_EQ(random.below(0), 0u);
  EXPECT_EQ(random.uniform(3, 3), 3);
  EXPECT_NE(random.between(INT_MIN, INT_MAX), random.between(INT_MIN, INT_MAX));
}

TEST(Random, GoesOnFromASnapshot) {
  Random random(3), other;
  random.next();
  other.restore(random.snapshot());
  EXPECT_EQ(other.next(), random.next());
  other.restore({});
  EXPECT_EQ(other, Random(0));
}

TEST(Random, ShuffleReachesEveryOrder) {
  Random random(5);
  std::set<std::vector<int>> orders;
  for (int i = 0; i < 200; ++i) {
    std::vector items{1, 2, 3};
    random.shuffle(items);
    orders.insert(items);
  }
  EXPECT_EQ(orders.size(), 6u);
}

}  // namespace
}  // namespace entracte::testing::random
