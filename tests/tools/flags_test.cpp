#include "tools/command_run.hpp"
#include "tools/script/script.hpp"

namespace entracte::testing::flags {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Flags = CommandRun;
using Scripts = CommandRun;

TEST_F(Flags, TicksEndsTheRunAndTraceListsIt) {
  const Outcome outcome = run({"--ticks", "45", "--trace", "-"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "0 enter Intro\n30 exit Intro\n30 enter Title\n45 exit Title\n");
  EXPECT_EQ(run({"--ticks=0", "--trace", path("t")}).status, 0);
  EXPECT_EQ(read(path("t")), "0 enter Intro\n0 exit Intro\n");
}

struct Failing : State {
  void on_enter() override { fail("\x1B[2J\n\xC2\x9B Zo\xEB"); }
};

TEST_F(Flags, TextInAnErrorOfTheStackStaysText) {
  const Program program = entracte::program<Failing>({});
  const char* const shown = R"(\x1B[2J\n\u009B Zo\xEB)";
  EXPECT_THAT(run(program, {"--ticks", "1"}).err, HasSubstr(shown));
  EXPECT_THAT([&] { Driver{program}; }, ::testing::ThrowsMessage<DriverError>(HasSubstr(shown)));
}

TEST_F(Flags, ThoseThatXcodeAddsArePassedOver) {
  struct Idle : State {};
  const auto result = run(entracte::program<Idle>({}),
                          {"-NSDocumentRevisionsDebugMode", "YES", "-psn_0_12", "--ticks", "1"});
  EXPECT_EQ(result.err, "");
}

TEST_F(Flags, ABadOneGivesStatusTwoAndTheCause) {
  const std::string nowhere = path("no/such");
  const std::string script = write("s", "wait 1");
  const std::pair<std::vector<std::string>, std::string> cases[] = {
      {{"--frobnicate"}, "--frobnicate"},
      {{"--ticks"}, "--ticks"},
      {{"--ticks", "-1"}, "\"-1\""},
      {{"--ticks", "1.5"}, "\"1.5\""},
      {{"--seed", "99999999999999999999"}, "--seed"},
      {{"--fps", "0"}, "--fps"},
      {{"--fps", "nan"}, "--fps"},
      {{"--coins", "many"}, "--coins"},
      {{"--script", nowhere}, "No such file"},
      {{"--script", path("")}, "directory"},
      {{"--replay", nowhere}, nowhere},
      {{"--trace", nowhere}, nowhere},
      {{"--record", nowhere}, nowhere},
      {{"--screenshot", nowhere}, nowhere},
      {{"--data-dir", script}, "is a file"},
      {{"--record", path("both"), "--trace", path("./both")}, "two flags would write"},
      {{"--script", script, "--trace", script}, "this run reads that file"}};
  for (const auto& [given, cause] : cases) {
    const Outcome outcome = run(given);
    EXPECT_EQ(outcome.status, 2) << given[0];
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(read(script), "wait 1");
}

#ifdef __linux__
TEST_F(Flags, AnOutputThatRunsOutOfRoomGivesStatusTwo) {
  for (const char* flag : {"--trace", "--record", "--screenshot", "--graph"}) {
    const Outcome outcome = run({"--ticks", "1", flag, "/dev/full"});
    EXPECT_EQ(outcome.status, 2) << flag;
    EXPECT_THAT(outcome.err, HasSubstr("No space left"));
  }
  EXPECT_EQ(run({"--ticks", "1", "--trace", "/dev/null", "--record", "/dev/null"}).status, 0);
}
#endif

TEST_F(Flags, HelpAndVersionPrintAndStop) {
  const Outcome help = run({"--help"});
  EXPECT_EQ(help.status, 0);
  for (const char* flag :
       {"--headless", "--ticks", "--fps", "--script", "--screenshot", "--trace", "--data-dir",
        "--seed", "--record", "--replay", "--explore", "--graph", "--version", "--coins"}) {
    EXPECT_THAT(help.out, HasSubstr(flag));
  }
  EXPECT_THAT(run({"--version"}).out, StartsWith("Coins 1.2 (Entracte "));
}

TEST_F(Flags, TheGameKeepsItsOwn) {
  EXPECT_EQ(play(into_play + "expect text \"has 12 coins\"", {"--coins", "12"}).status, 0);
  EXPECT_EQ(run({"--ticks", "1", "--", "--anything"}).status, 0);
}

TEST_F(Flags, TheScreenshotIsTheLastFrameEvenIfTheGameQuits) {
  for (const char* ending : {"", "press q"}) {
    std::filesystem::remove(path("last.png"));
    play(into_play + "resize 320 180\n" + ending, {"--screenshot", path("last.png")});
    const Image image = Image::load(path("last.png"));
    EXPECT_EQ(image.size(), (Vec2{320, 180}));
    EXPECT_EQ(image.pixel(10, 90), rgb(0xffc850));
  }
}

TEST_F(Scripts, GiveTheSameTraceAtAnyFrameRate) {
  const std::string script =
      into_play + "wait 1.5s\npress escape\nwait 7\npress escape\nwait 3\npress escape\n";
  const Outcome usual = play(script);
  EXPECT_THAT(usual.out, HasSubstr("122 pause Play\n122 enter Pause\n"));
  for (const char* fps : {"30", "60", "144", "59.94", "5"}) {
    EXPECT_EQ(play(script, {"--fps", fps}).out, usual.out) << fps;
  }
}

TEST_F(Scripts, HaveEveryCommand) {
  const Outcome outcome = play(R"(# A comment
    UNTIL Title 2s
    Press PAD.South   # connects a gamepad
    expect Play
    expect no Title
    text "Zoë #1"
    expect text "Zoë #1 has 0"
    click 300 20
    down right
    wait 100ms
    up right
    focus off
    focus on
    screenshot ")" + path("a b.png") +
                               R"("
    press escape
    expect paused Play
    expect depth 2
    expect no errors
    expect no text "Nothing"
    choose "Resume"
    expect Play
    close)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(Image::load(path("a b.png")).pixel(309, 180), rgb(0xffc850));
}

TEST_F(Scripts, LeaveTheGameItsOwnStatus) {
  EXPECT_EQ(play(into_play + "press q\n# done\n").status, 7);
  EXPECT_EQ(play(into_play + "press escape\nchoose \"Give up\"").status, 5);
  EXPECT_EQ(play("wait 10\nexpect Intro", {"--ticks", "10"}).status, 0);
  EXPECT_EQ(play("").status, 0);
}

TEST_F(Scripts, FailWithStatusOneAtTheLine) {
  const std::pair<std::string, std::string> cases[] = {
      {"\nexpect Play", ":2: expected Play to be running, but there is none"},
      {"expect paused Intro", ":1: expected Intro to be paused, but it is running"},
      {"expect no Intro", ":1: expected no Intro"},
      {"expect Paused", ":1: expected Paused to be running"},
      {"expect depth 0", ":1: expected at most 0 states"},
      {"until Play", ":1: waited 3600 ticks for Play"},
      {"until Title 29", ":1: waited 29 ticks for Title"},
      {into_play + "expect text \"gold\"", ":3: expected the text \"gold\""},
      {into_play + "press escape\nchoose \"Win\"", ":4: cannot choose \"Win\""},
      {into_play + "press q\n\nwait 1", ":5: the game ended at tick 32"},
      {"close\nexpect no Intro", ":2: the game ended at tick 0"}};
  for (const auto& [script, message] : cases) {
    const Outcome outcome = play(script);
    EXPECT_EQ(outcome.status, 1) << script;
    EXPECT_THAT(outcome.err, StartsWith(path("s.txt") + message));
  }
  EXPECT_EQ(play("wait 11", {"--ticks", "10"}).status, 1);
}

TEST_F(Scripts, CanInsistOnNoStackErrors) {
  rules.on_play_update = [](State& play, const Tick&) { play.push(std::unique_ptr<State>()); };
  const Outcome outcome = play(into_play + "expect no errors");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr(":3: expected no errors, but the stack reported"));
  EXPECT_EQ(play(into_play + "EXPECT NO ERRORS").status, 1);
}

struct Inner : State {};
struct Cover : State {};

struct Outer : State {
  void on_enter() override { child_stack(*this).push<Inner>(); }
  void on_event(Event& event) override {
    if (event.is<KeyDown>()) push<Cover>();
  }
};

TEST_F(Scripts, SeeIntoChildStacksWhichPauseWithTheirOwner) {
  const std::string script = write("s", R"(until Inner 0
    expect depth 2
    press a
    expect paused Inner
    until Inner 5)");
  EXPECT_THAT(run(program<Outer>({}), {"--script", script}).err,
              HasSubstr(":5: waited 5 ticks for Inner"));
}

struct White : State {
  void on_draw(const Frame&) override { use<Canvas>().clear(colors::white); }
  void on_event(Event&) override { change<Cover>().with(crossfade(std::chrono::seconds(1))); }
};

TEST_F(Scripts, CanTakeAScreenshotInTheMiddleOfATransition) {
  const std::string script =
      write("s", "down a\nwait 30\nscreenshot " + detail::script_quote(path("half.png")));
  EXPECT_EQ(run(program<White>({.width = 64, .height = 64}), {"--script", script}).status, 0);
  EXPECT_NEAR(Image::load(path("half.png")).pixel(32, 32).r, 128, 64);
}

TEST_F(Scripts, AreCheckedWholeBeforeTheGameStarts) {
  const std::pair<std::string, std::string> cases[] = {
      {"jump", "unknown command \"jump\""},
      {"press", "the key is missing"},
      {"press warp", "unknown key \"warp\""},
      {"press pad.warp", "unknown key"},
      {"press a b", "unexpected \"b\""},
      {"wait -1", "\"-1\" is neither"},
      {"wait 1.5", "\"1.5\" is neither"},
      {"wait 1e400s", "\"1e400s\" is neither"},
      {"text \"open", "the closing quote is missing"},
      {"click 1", "the second coordinate is missing"},
      {"click nan 1", "\"nan\" is not a number"},
      {"resize 99999 1", "\"99999\" is not a size"},
      {"focus maybe", "\"maybe\" is neither on nor off"},
      {"expect paused", "the state's name is missing"},
      {"wait \x01", "this is not text"},
      {std::string(70000, 'x'), "the line is longer"}};
  for (const auto& [line, cause] : cases) {
    const Outcome outcome = play("wait 1\n" + line);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, StartsWith(path("s.txt") + ":2: " + cause));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(Scripts, ReadTheSameHoweverTheyWereSaved) {
  const std::string latin1 = "until Title\r\npress enter\r\ntext \"\xEB\"\r\nexpect text \"\xEB\"";
  std::string utf16 = "\xFF\xFE";
  for (const char c : latin1) utf16.append({c, '\0'});
  const std::string clean = into_play + "text \"ë\"\nexpect text \"ë\"\n";
  const std::string pasted = "until\u00A0Title\rpress enter\r\ttext “ë”\rexpect text \"ë has\"";
  for (const std::string& script : {"\xEF\xBB\xBF" + clean, utf16, pasted}) {
    const Outcome outcome = play(script);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, play(clean).out);
  }
  const Outcome refused = play(latin1);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("s.txt:3: this is not UTF-8 text; save the file as UTF-8"));
}

TEST(ScriptQuote, GivesAWordThatReadsBack) {
  const std::string text = R"(a "b" \ c\\ #d\)";
  const auto commands = detail::parse_script("choose " + detail::script_quote(text));
  EXPECT_EQ(std::get<detail::command::Choose>(commands.at(0)).label, text);
}

}  // namespace
}  // namespace entracte::testing::flags
