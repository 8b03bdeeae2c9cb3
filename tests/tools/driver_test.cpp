#include <thread>

#include "tools/command_run.hpp"

namespace entracte::testing::driver {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Driving = CommandRun;

TEST_F(Driving, PlaysAndLooks) {
  Driver game(coins::program(rules));
  game.until("Title");
  game.press("enter");
  game.text("Zoë");
  EXPECT_TRUE(game.shows("Zoë has 0 coins"));
  EXPECT_TRUE(game.shows("Zoe\u0308 has 0 coins"));
  game.press("escape");
  EXPECT_TRUE(game.is_paused("Play"));
  game.choose("Give up");
  EXPECT_FALSE(game.running());
  EXPECT_EQ(game.exit_code(), 5);
}

TEST_F(Driving, CountsTicksExactlyAtAnyFrameRate) {
  for (const double fps : {0, 20, 144}) {
    Driver game(coins::program(rules), {.fps = fps});
    game.wait(29);
    EXPECT_THAT(game.states(), ElementsAre("Intro"));
    game.wait();
    EXPECT_THAT(game.trace(), ElementsAre("0 enter Intro", "30 exit Intro", "30 enter Title"));
    game.wait(1.5s);
    EXPECT_EQ(game.ticks(), 120u);
    game.until([&] { return game.use<System>().now().second == 3; });
    EXPECT_EQ(game.use<System>().now(), (DateTime{2000, 1, 1, 12, 0, 3, 946'728'003}));
  }
}

TEST_F(Driving, TwoGamesInOneProcessDifferOnlyByTheirSeeds) {
  const Program program = coins::program(rules);
  Driver one(program, {.seed = 5}), same(program, {.seed = 5}), other(program, {.seed = 6});
  for (Driver* game : {&one, &same, &other}) game->script(into_play + "press space\npress space");
  EXPECT_EQ(one.texts(), same.texts());
  EXPECT_NE(one.texts(), other.texts());
}

TEST_F(Driving, ThrowsWhatWentWrong) {
  Driver game(coins::program(rules));
  const auto says = [](const char* text) { return ThrowsMessage<DriverError>(HasSubstr(text)); };
  EXPECT_THAT([&] { game.press("warp"); }, says("unknown key"));
  EXPECT_THAT([&] { game.until("Play", 1s); }, says("the stack is [Title]"));
  EXPECT_THAT([&] { game.script("\nexpect Play"); }, says("script:2: expected Play"));
  rules.on_play_update = [](State& play, const Tick&) { play.fail("no level"); };
  EXPECT_THAT([&] { game.press("enter"); }, says("no level"));
  EXPECT_THAT([&] { game.press("enter"); }, says("the game ended"));
}

TEST_F(Driving, ComparesWithAGoldenImage) {
  Driver game(coins::program(rules));
  game.script(into_play);
  const Comparison missing = game.matches(path("play.png"));
  EXPECT_FALSE(missing);
  EXPECT_THAT(missing.message, HasSubstr("ENTRACTE_UPDATE_GOLDEN=1"));
  std::filesystem::rename(path("play.actual.png"), path("play.png"));
  EXPECT_TRUE(game.matches(path("play.png")));

  game.click(100, 100);
  EXPECT_THAT(game.matches(path("play.png")).message, HasSubstr("800 of 230400 pixels differ"));
  EXPECT_EQ(Image::load(path("play.diff.png")).pixel(100, 180), rgb(0xff0000));
  EXPECT_TRUE(game.matches(path("play.png"), {.pixels = 0.01}));
  game.resize(320, 180);
  EXPECT_THAT(game.matches(path("play.png")).message, HasSubstr("320 x 180"));
}

struct Cover : State {};

TEST_F(Driving, AppliesATestsOwnRequestsBeforeLooking) {
  Driver game(coins::program(rules));
  game.stack().push<Cover>();
  EXPECT_TRUE(game.is_paused("Intro"));
  game.stack().pop();
  game.script("expect no Cover");
}

struct Level : State {
  Level() {
    load(*this, [](LoadProgress&) { std::this_thread::sleep_for(5ms); });
  }
};

struct Lobby : State {
  void on_enter() override { change<Level>(); }
};

TEST_F(Driving, ALoadTakesTheTicksThatItIsGiven) {
  for (const int ticks : {1, 20}) {
    Driver game(program<Lobby>({}), {.load_ticks = ticks});
    game.until("Level");
    EXPECT_EQ(game.ticks(), static_cast<std::uint64_t>(ticks));
  }
}

}  // namespace
}  // namespace entracte::testing::driver
