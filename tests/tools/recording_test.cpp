#include <thread>

#include "tools/command_run.hpp"
#include "tools/recording/recording_format.hpp"
#include "tools/recording/wire_bytes.hpp"

namespace entracte::testing::recording {
namespace {

using namespace std::chrono_literals;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;

const std::string tour = into_play + R"(press space
  down right
  wait 100
  press pad.west
  up right
  text "Zoë"
  resize 800 600
  press escape
  wait 20
  choose "Resume"
  wait 100
)";

struct Recording : CommandRun {
  Outcome record(const std::string& script = tour, std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--record", file, "--seed", "42"});
    return play(script, flags);
  }
  Outcome replay(std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--replay", file, "--trace", "-"});
    return run(flags);
  }
  std::string file = path("run.rec");
};

TEST_F(Recording, ReplaysTheSameAtAnyFrameRateAndWithAnySeed) {
  const Outcome first = record(tour, {"--coins", "30", "--screenshot", path("a.png")});
  ASSERT_EQ(first.status, 0) << first.err;
  EXPECT_EQ(first.err, "");
  for (const auto& flags :
       {std::vector<std::string>{"--seed", "1"}, {"--fps", "24"}, {"--fps=144"}}) {
    rules = {};
    const Outcome again = replay(flags);
    EXPECT_EQ(again.status, 0) << again.err;
    EXPECT_EQ(again.out, first.out);
  }
  replay({"--screenshot", path("b.png"), "--record", path("copy.rec")});
  EXPECT_EQ(Image::load(path("a.png")), Image::load(path("b.png")));
  EXPECT_EQ(run({"--replay", path("copy.rec"), "--trace", "-"}).out, first.out);
}

TEST_F(Recording, EndsWithTheGamesOwnStatusOrEarlyWhenAsked) {
  EXPECT_EQ(record(tour + "press q").status, 7);
  EXPECT_EQ(replay().status, 7);
  EXPECT_EQ(replay({"--ticks", "50"}).status, 0);
}

TEST_F(Recording, ADivergenceNamesItsFirstTickAndTheState) {
  record();
  rules.cheat_at_tick = 40;
  const Outcome cheated = replay();
  EXPECT_EQ(cheated.status, 1);
  EXPECT_THAT(cheated.err, HasSubstr("diverged at tick 72: the difference is in Play."));

  rules = {.can_pause = false};
  EXPECT_THAT(replay().err, HasSubstr("tick 137: the stack is [Play], but it was [Play, Pause]"));

  rules = {.on_play_update = [](State& play, const Tick& tick) {
    if (tick.index == 150) play.use<Random>().next();
  }};
  EXPECT_THAT(replay().err, HasSubstr("the difference is in the random generator"));
}

TEST_F(Recording, KeepsWhatWasAskedOfTheWorld) {
  std::string world = "first", heard;
  rules.on_play_update = [&](State& play, const Tick& tick) {
    if (tick.index > 2) return;
    for (int i = 0; i < 2; ++i) heard += play.use<System>().ask("w", [&] { return world += '+'; });
    heard += std::to_string(play.use<System>().now().unix_time);
  };
  rules.on_play_draw = [&](State& play) { play.use<System>().now(); };
  record();
  const std::string recorded = std::exchange(heard, {});
  world = "second";
  EXPECT_EQ(replay({"--fps", "144"}).status, 0);
  EXPECT_EQ(heard, recorded);
  EXPECT_EQ(world, "second");
}

TEST_F(Recording, ReplaysWhateverIsInTheDataFolderAndNeverWritesThere) {
  const Setting<int> bonus{"bonus", 0};
  int seen = 0;
  rules.on_play_update = [&](State& play, const Tick& tick) {
    if (tick.index != 5) return;
    seen = play.use<Settings>().get(bonus);
    play.use<Settings>().set(bonus, seen + 1);
  };
  write("settings.toml", "bonus = 3\n");
  record(tour, {"--data-dir", path("")});
  EXPECT_THAT(read(path("settings.toml")), HasSubstr("bonus = 4"));

  seen = 0;
  write("settings.toml", "bonus = 50\n");
  EXPECT_EQ(replay({"--data-dir", path("")}).status, 0);
  EXPECT_EQ(seen, 3);
  EXPECT_EQ(read(path("settings.toml")), "bonus = 50\n");
  replay({"--data-dir", path("new")});
  EXPECT_FALSE(std::filesystem::exists(path("new")));
}

TEST_F(Recording, KeepsRegisteredEventsAndDropsLiveOnesInAReplay) {
  int gift = 25;
  rules.on_play_update = [&](State& play, const Tick& tick) {
    if (tick.index == 3) std::thread([&] { play.stack().post(coins::Gift{gift}); }).join();
  };
  const std::string check = "wait 20\nexpect text \"has 25 coins\"";
  const Outcome first = record(into_play + check + "\nwait 60");
  EXPECT_EQ(first.status, 0);
  EXPECT_EQ(first.err, "");
  gift = 99;
  const Outcome again = replay({"--script", write("check", "until Play\n" + check)});
  EXPECT_EQ(again.status, 0) << again.err;
}

struct Stray {};

TEST_F(Recording, WarnsOnceOfWhatItCannotRepeat) {
  rules.on_play_update = [](State& play, const Tick&) {
    std::thread([&] { play.stack().post(Stray{}); }).join();
  };
  int draws = 0;
  rules.on_play_draw = [&](State& play) {
    if (++draws == 10) play.pop();
  };
  const std::string warnings = record(into_play + "wait 20").err;
  EXPECT_THAT(warnings, HasSubstr("another thread posted Stray"));
  EXPECT_EQ(warnings.find("posted Stray"), warnings.rfind("posted Stray"));
  EXPECT_THAT(warnings, ContainsRegex("Play: pop.* came from on_draw"));
}

struct Slow : State {
  Slow() {
    load(*this, [](LoadProgress&) {});
  }
};

struct Waiting : State {
  void on_enter() override { change<Slow>(); }
};

TEST_F(Recording, KeepsWhenALoadFinished) {
  const Program program = entracte::program<Waiting>({});
  Driver(program, {.load_ticks = 17, .record = file}).wait(30);
  EXPECT_THAT(run(program, {"--replay", file, "--trace", "-"}).out, HasSubstr("17 enter Slow"));
}

struct Timed : State {
  void on_enter() override {
    after(*this, 1s, [this] { quit(); });
  }
};

TEST_F(Recording, KeepsTheLengthsOfAVariableStep) {
  const Program program = entracte::program<Timed>({.variable_step = true});
  const Outcome first = run(program, {"--record", file, "--fps", "25", "--trace", "-"});
  EXPECT_EQ(first.out, "0 enter Timed\n26 exit Timed\n");
  EXPECT_EQ(run(program, {"--replay", file, "--fps", "144", "--trace", "-"}).out, first.out);
}

TEST_F(Recording, IsOnTheDiskToWithinASecondWhileTheGameRuns) {
  Driver game(coins::program(rules), {.record = file});
  game.script(into_play + "down right");
  for (int i = 0; i < 200; ++i) {
    game.wait();
    ASSERT_LT(game.ticks() - detail::check_recording(read(file)), 60u);
  }
  const Outcome cut = run({"--replay", write("cut.rec", read(file))});
  EXPECT_EQ(cut.status, 0);
  EXPECT_THAT(cut.err, HasSubstr("cut short"));
}

TEST_F(Recording, ReplaysIntoTheExceptionThatEndedIt) {
  rules.on_play_update = [](State&, const Tick& tick) {
    if (tick.index == 70) throw std::runtime_error("boom");
  };
  const Outcome first = record();
  const Outcome again = replay();
  EXPECT_EQ(first.err, "boom");
  EXPECT_EQ(again.err, "boom");
  EXPECT_EQ(again.out, first.out);
}

TEST_F(Recording, RefusesDamagedNewerAndForeignFiles) {
  record();
  const std::string good = read(file);
  std::string newer = good;
  newer[16] = 3;
  std::string damaged = good;
  damaged[good.size() / 2] ^= 1;
  const std::pair<std::string, std::string> cases[] = {
      {"", "is empty"},
      {"wait 30\n", "is not an Entracte recording"},
      {good.substr(0, 20), "ends within its header"},
      {newer, "format version 3"},
      {damaged, "is damaged"}};
  for (const auto& [bytes, cause] : cases) {
    const Outcome outcome = run({"--replay", write("bad.rec", bytes)});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  const Outcome foreign = run(program<Timed>({.title = "Other"}), {"--replay", file});
  EXPECT_EQ(foreign.status, 2);
  EXPECT_THAT(foreign.err, HasSubstr("a recording of \"Coins\""));
}

TEST_F(Recording, NoChangedByteGoesUnnoticedAndEveryPrefixReads) {
  record();
  const std::string good = read(file);
  std::uint64_t ticks = 0;
  for (std::size_t i = 0; i < good.size(); ++i) {
    std::string damaged = good;
    damaged[i] ^= 0x24;
    EXPECT_THROW(detail::check_recording(damaged), detail::RecordingError) << i;
    if (i < 40) continue;
    const std::uint64_t so_far = detail::check_recording(good.substr(0, i));
    EXPECT_GE(so_far, std::exchange(ticks, so_far));
  }
  EXPECT_EQ(ticks, detail::check_recording(good));
}

TEST_F(Recording, AnHourOfKeyboardPlayIsUnderAMegabyte) {
  constexpr int minutes = 2;
  {
    // The fields change every tick, a held key repeats 30 times a second, and another is tapped.
    Driver game(coins::program(rules), {.record = file});
    game.script(into_play + "down right");
    for (int i = 0; i < minutes * 60 * 30; ++i) {
      game.send(KeyDown{.key = Key::right, .repeat = true});
      i % 6 == 0 ? game.press("space") : game.wait(2);
    }
  }
  EXPECT_LT(read(file).size() * 60 / minutes, 1'000'000u);
}

TEST(RecordedEvents, HaveTheBytesThatTheFormatGivesThem) {
  constexpr Vec2 at{2, -2};
  const std::pair<InputEvent, std::string> cases[] = {
      {KeyDown{Key::a, U'ц', {.shift = true, .alt = true}, true}, "00 04 c6 08 05 01"},
      {KeyUp{Key::left_ctrl, 0, {.ctrl = true, .super = true}}, "01 e0 01 00 0a"},
      {TextInput{"a"}, "02 01 61"},
      {TextEditing{"a", 1, 2}, "03 01 61 02 04"},
      {MouseMove{at, {}, true}, "04 00 00 00 40 00 00 00 c0 00 00 00 00 00 00 00 00 01"},
      {MouseDown{at, MouseButton::forward, 1}, "05 00 00 00 40 00 00 00 c0 04 02 00"},
      {MouseUp{at, MouseButton::right, true}, "06 00 00 00 40 00 00 00 c0 02 01"},
      {MouseWheel{at, {}}, "07 00 00 00 40 00 00 00 c0 00 00 00 00 00 00 00 00"},
      {TouchDown{at, -1}, "08 00 00 00 40 00 00 00 c0 01"},
      {TouchMove{at, 3, {}}, "09 00 00 00 40 00 00 00 c0 00 00 00 00 00 00 00 00 06"},
      {TouchUp{at, 3, true}, "0a 00 00 00 40 00 00 00 c0 06 01"},
      {PadDown{PadButton::touchpad, 1}, "0b 14 02"},
      {PadUp{PadButton::up, 1}, "0c 0b 02"},
      {PadAxisMove{PadAxis::right_trigger, 0.5f, 1}, "0d 05 00 00 00 3f 02"},
      {PadConnected{2, "a", PadStyle::playstation}, "0e 04 01 61 01"},
      {PadDisconnected{2}, "0f 04"},
      {FocusChanged{true}, "10 01"},
      {Resized{1, 2}, "11 02 04"},
      {VisibilityChanged{false}, "12 00"},
      {CloseRequested{}, "13"},
      {Suspending{}, "14"},
      {Resuming{}, "15"},
      {Terminating{}, "16"}};
  static_assert(sizeof cases / sizeof cases[0] == std::variant_size_v<InputEvent>);
  for (const auto& [event, expected] : cases) {
    std::string bytes;
    detail::wire::put_event(bytes, event);
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const char byte : bytes) hex += {' ', digits[byte >> 4 & 15], digits[byte & 15]};
    EXPECT_EQ(hex.substr(1), expected);
  }
}

TEST(RecordedEvents, KeepEveryMember) {
  const auto through = []<class E>(const E& event) {
    std::string bytes;
    detail::wire::put_event(bytes, event);
    std::string_view rest = bytes;
    return std::get<E>(detail::wire::take_event(rest));
  };
  const auto key = through(KeyDown{Key::f13, U'ц', {.ctrl = true, .super = true}, true});
  EXPECT_EQ(std::tuple(key.key, key.symbol, key.mods, key.repeat),
            std::tuple(Key::f13, U'ц', Modifiers{.ctrl = true, .super = true}, true));
  const auto touch = through(TouchMove{{1.5f, -2}, INT64_MIN, {0.1f, 3}});
  EXPECT_EQ(std::tuple(touch.position, touch.finger, touch.delta),
            std::tuple(Vec2{1.5f, -2}, INT64_MIN, Vec2{0.1f, 3}));
  const auto pad = through(PadConnected{3, "Pad", PadStyle::nintendo});
  EXPECT_EQ(std::tuple(pad.pad, pad.name, pad.style), std::tuple(3, "Pad", PadStyle::nintendo));
  EXPECT_EQ(through(PadAxisMove{PadAxis::right_y, -0.3f, 1}).value, -0.3f);
  EXPECT_EQ(through(MouseWheel{{}, {0, -1}}).scroll.y, -1);
  EXPECT_EQ(through(TextEditing{"に", 1, 2}).selected, 2);
}

}  // namespace
}  // namespace entracte::testing::recording
