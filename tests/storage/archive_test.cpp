#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <deque>
#include <list>
#include <map>
#include <set>
#include <unordered_map>

#include <entracte/graphics/color.hpp>
#include <entracte/graphics/rect.hpp>
#include <entracte/storage/pack.hpp>

#include "storage/saves/cbor_codec.hpp"
#include "storage/saves/save_format.hpp"

namespace entracte::archive_test {

using namespace std::chrono_literals;
using namespace std::string_literals;
using detail::pack;
using detail::unpack;

template <class T>
void expect_round_trip(const T& value, T other = T()) {
  ASSERT_TRUE(unpack(pack(value), other));
  EXPECT_TRUE(other == value);
}

template <class To, class From>
bool reads_as(const From& value) {
  To other{};
  return unpack(pack(value), other);
}

template <class To, class From>
To read_as(const From& value) {
  To other{};
  EXPECT_TRUE(unpack(pack(value), other));
  return other;
}

enum class Suit : std::uint8_t { hearts, spades = 200 };

struct Card {
  Suit suit = Suit::hearts;
  int rank = 0;
  bool operator==(const Card&) const = default;
};

void fields(Archive& archive, Card& card) { archive("suit", card.suit)("rank", card.rank); }

struct Chain {
  std::unique_ptr<Chain> next;
  int grid[2][2] = {};
  void fields(Archive& archive) { archive("next", next)("grid", grid); }
};

TEST(Archive, KeepsNumbersExactly) {
  expect_round_trip(std::numeric_limits<std::int64_t>::min());
  expect_round_trip(std::numeric_limits<std::uint64_t>::max());
  expect_round_trip(std::tuple(true, '\xFF', U'游', std::int8_t{-128}, Suit::spades, 90ms));
  expect_round_trip(std::chrono::duration<float>(1.5F));
  expect_round_trip(std::tuple(0.1F, 0.1, 5e-324, -std::numeric_limits<double>::infinity()));

  std::array<float, 2> odd{};
  ASSERT_TRUE(unpack(pack(std::array{-0.0F, std::nanf("")}), odd));
  EXPECT_TRUE(std::signbit(odd[0]));
  EXPECT_TRUE(std::isnan(odd[1]));
}

TEST(Archive, KeepsAnyBytes) {
  expect_round_trip("Zoë\0\n"s);
  expect_round_trip("\xFF\xFE not text"s);
  expect_round_trip(std::vector<std::byte>{}, {std::byte{1}});
  const std::vector<std::uint8_t> blob(1000, 0xFE);
  expect_round_trip(blob);
  EXPECT_LT(pack(blob).size(), 1010U);
}

TEST(Archive, ReplacesTheContentsOfContainers) {
  expect_round_trip(std::vector<Card>{{Suit::spades, 1}, {}}, {{}, {}, {}});
  expect_round_trip(std::vector<bool>{true, false, true});
  expect_round_trip(std::deque<std::list<int>>{{1, 2}, {}});
  expect_round_trip(std::multiset<int>{1, 1, 2}, {9});
  expect_round_trip(std::map<std::pair<int, int>, std::string>{{{1, 2}, "a"}});
  expect_round_trip(std::unordered_map<std::string, Card>{{"a", {}}, {"b", {Suit::spades, 2}}});
  expect_round_trip(std::optional<int>(), {1});
  expect_round_trip(std::optional<Card>(Card{Suit::spades, 3}));
  expect_round_trip(std::vector<std::variant<std::monostate, int, Card>>{4, {}, Card{}});
}

TEST(Archive, KeepsTheLibrarysOwnValues) {
  expect_round_trip(std::tuple(Vec2{1, 2}, Rect{1, 2, 3, 4}, Color{1, 2, 3, 4}, Random(7)));
}

TEST(Archive, FollowsOwningPointersUpToTheDepthLimit) {
  Chain chain;
  chain.next = std::make_unique<Chain>();
  chain.next->grid[1][0] = 5;
  Chain copy;
  ASSERT_TRUE(unpack(pack(chain), copy));
  EXPECT_EQ(copy.next->grid[1][0], 5);
  EXPECT_EQ(copy.next->next, nullptr);

  for (int i = 0; i < 200; ++i) chain = {std::make_unique<Chain>(std::move(chain))};
  EXPECT_EQ(pack(chain), "");
}

TEST(Archive, ReadsFieldsInAnyOrderAndRefusesANumberBelowItsRange) {
  Card card;
  ASSERT_TRUE(unpack("\xA1\x61v\xA2\x64suit\x18\xC8\x64rank\x22", card));
  EXPECT_EQ(card, (Card{Suit::spades, -3}));
  std::int64_t number = 0;
  EXPECT_FALSE(unpack("\xA1\x61v\x3B" + std::string(8, '\xFF'), number));
  EXPECT_FALSE(reads_as<std::int8_t>(-129));
}

TEST(Archive, FieldMayBecomeWiderButNeverLosesItsValue) {
  EXPECT_TRUE(reads_as<std::int64_t>(std::uint8_t{200}));
  EXPECT_TRUE(reads_as<float>(3));
  EXPECT_TRUE((reads_as<std::set<int>>(std::array{1, 2})));
  EXPECT_FALSE(reads_as<std::int8_t>(200));
  EXPECT_FALSE(reads_as<unsigned>(-1));
  EXPECT_FALSE(reads_as<std::int64_t>(std::numeric_limits<std::uint64_t>::max()));
  EXPECT_FALSE(reads_as<int>(1.5));
  EXPECT_FALSE(reads_as<int>("1"s));
  EXPECT_FALSE(reads_as<Card>(1));
  EXPECT_FALSE((reads_as<std::array<int, 3>>(std::array{1, 2})));
  EXPECT_FALSE(reads_as<std::variant<int>>(std::pair(1, 1)));
}

TEST(Archive, NumbersAndContainersOfThemWiden) {
  using Bytes = std::vector<std::uint8_t>;
  const Bytes bytes{1, 200};
  EXPECT_EQ(read_as<std::vector<std::uint16_t>>(bytes), (std::vector<std::uint16_t>{1, 200}));
  EXPECT_EQ(read_as<std::deque<double>>(bytes), (std::deque<double>{1, 200}));
  EXPECT_EQ((read_as<std::array<int, 2>>(bytes)), (std::array{1, 200}));
  EXPECT_EQ(read_as<std::vector<Suit>>(std::vector{std::byte{200}}), std::vector{Suit::spades});
  EXPECT_EQ(read_as<std::vector<std::set<int>>>(std::vector{bytes, Bytes{}}),
            (std::vector<std::set<int>>{{1, 200}, {}}));
  EXPECT_EQ(read_as<Bytes>(std::array<std::uint8_t, 2>{1, 200}), bytes);
  EXPECT_EQ(read_as<Bytes>(std::vector{true, false}), (Bytes{1, 0}));
  EXPECT_EQ(read_as<int>(true), 1);
  EXPECT_EQ(read_as<int>('\xFB'), int{'\xFB'});
  EXPECT_EQ(read_as<char>(251), '\xFB');  // As format 1 holds it.

  EXPECT_FALSE(reads_as<std::vector<std::int8_t>>(bytes));
  EXPECT_FALSE(reads_as<std::vector<Card>>(bytes));
  EXPECT_FALSE(reads_as<Bytes>(std::vector{1, 256}));
  EXPECT_FALSE(reads_as<bool>(2));
}

TEST(Archive, DurationIsConvertedToTheFieldsUnit) {
  using namespace std::chrono;
  using Frames = duration<int, std::ratio<1, 60>>;
  EXPECT_EQ(read_as<nanoseconds>(90s), 90s);
  EXPECT_EQ(read_as<minutes>(-120'000ms), -2min);
  EXPECT_EQ(read_as<duration<double>>(1500ms), 1.5s);
  EXPECT_EQ(read_as<milliseconds>(duration<float>(0.1F)), 100ms);
  EXPECT_EQ(read_as<nanoseconds>(Frames(61)), 1'016'666'667ns);
  EXPECT_EQ(read_as<seconds>(1499ms), 1s);
  EXPECT_EQ(read_as<seconds>(-1501ms), -2s);
  EXPECT_EQ(read_as<nanoseconds>(9'223'372'036'854'775us), 9'223'372'036'854'775'000ns);
  EXPECT_EQ(read_as<std::vector<milliseconds>>(std::array{1s, 2s}), (std::vector{1000ms, 2000ms}));
  expect_round_trip(std::pair(nanoseconds::min(), nanoseconds::max()));

  EXPECT_FALSE(reads_as<nanoseconds>(seconds::max()));
  EXPECT_FALSE(reads_as<nanoseconds>(seconds::min()));
  EXPECT_FALSE(reads_as<duration<std::int16_t>>(10h));
  EXPECT_FALSE(reads_as<seconds>(duration<double>(std::nan(""))));
}

TEST(Archive, BareCountIsInTheFieldsUnitAndANumberGetsADurationsCount) {
  EXPECT_EQ(read_as<std::chrono::milliseconds>(90), 90ms);
  EXPECT_EQ(read_as<int>(90ms), 90);
  EXPECT_EQ(pack(9ms),
            "\xA1\x61v\xA1\x67"
            "1/1000s\x09");
  std::chrono::seconds time{};
  EXPECT_FALSE(
      unpack("\xA1\x61v\xA1\x64"
             "1/0s\x09",
             time));
}

TEST(Archive, WritingStopsAtTheLimitOfValues) {
  std::vector<bool> bits(detail::max_save_values);
  const auto writer = detail::make_save_writer();
  Archive archive(*writer, 1);
  ASSERT_TRUE(writer->record());
  archive("bits", bits);
  EXPECT_THAT(writer->error(), ::testing::HasSubstr("limit of 4000000"));
  EXPECT_LT(writer->bytes().size(), 100U);
}

}  // namespace entracte::archive_test
