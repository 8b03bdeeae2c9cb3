// Each screen in a game that has no shell.

#include <limits>

#include "helpers.hpp"

namespace entracte::testing::game::alone_test {

using namespace screens;

class Alone : public EachDevice {
 protected:
  template <class S, class... Args>
  Request<S> open(Args&&... args) {
    return game.stack().top()->push<S>(std::forward<Args>(args)...);
  }
  void press(const char* Controls::* control, int times = 1) {
    EachDevice::press(game, control, times);
  }
  bool closed() const { return game.states() == std::vector<std::string>{"Host"}; }

  Driver game = bare();
};
ON_EACH_DEVICE(Alone);

TEST_P(Alone, OnePressSkipsTheWholeSplash) {
  open<Intro>(std::vector<Splash>{{.text = "One"}, {.text = "Two"}});
  game.wait(5);
  EXPECT_FALSE(closed());
  press(&Controls::confirm);
  EXPECT_TRUE(closed());
}

TEST_P(Alone, TheTitleRunsItsBackgroundAndItsItems) {
  struct Sea : State {
    explicit Sea(int* counter) : updates(counter) { use<Canvas>(); }
    void on_update(const Tick& /*tick*/) override { ++*updates; }
    void on_event(Event& event) override { event.consume(); }
    void on_draw(const Frame& /*frame*/) override { use<Canvas>().draw_text("waves", {}); }
    int* updates;
  };
  int updates = 0;
  open<Title>(TitleConfig{.name = "Tides",
                          .items = {{"Nothing"}, {"Leave", [](State& title) { title.pop(); }}},
                          .background = make<Sea>(&updates)});
  game.wait(10);
  EXPECT_EQ(updates, 10);
  EXPECT_THAT(game.texts(), ::testing::IsSupersetOf({"waves", "Tides"}));
  press(&Controls::confirm);
  EXPECT_TRUE(closed());
}

TEST_P(Alone, OnlyAnUnlockedLevelCanBeChosen) {
  std::vector<std::optional<int>> answers;
  const auto ask = [&] {
    open<LevelSelect>(std::vector<Level>{{}, {.id = "cave"}, {.name = "Peak", .id = "peak"}})
        .then([&](std::optional<int> level) { answers.push_back(level); });
  };
  ask();
  press(&Controls::right);
  press(&Controls::confirm);
  EXPECT_TRUE(game.shows("Level 2"));
  press(&Controls::back);
  game.use<Unlocks>().add("cave");
  ask();
  press(&Controls::confirm);
  EXPECT_THAT(answers, ElementsAre(std::nullopt, 1));
}

TEST_P(Alone, AFailedLoadShowsWhyAndCanBeRetriedOrCancelled) {
  set_loading_screen(game.stack(), make<LoadingScreen>());
  Loads& loads = game.use<Loads>();
  loads.wanted = loads.fails = true;
  open<Play>(0);
  game.until("Loading");
  loads.released = true;
  game.wait(5);
  EXPECT_TRUE(game.shows("no such file"));
  press(&Controls::back);
  EXPECT_TRUE(closed());

  open<Play>(0);
  game.until("Loading");
  press(&Controls::confirm);
  game.wait(5);
  EXPECT_TRUE(game.shows("no such file"));
  loads.fails = false;
  press(&Controls::confirm);
  game.until("Play", 1s);
  EXPECT_THAT(game.states(), ElementsAre("Host", "Play"));
}

TEST_P(Alone, ScreensWithNothingToAskCloseOnConfirmAndOnBack) {
  const Factory plain[] = {make<Pause>(),      make<GameOver>(),
                           make<Victory>(),    make<Credits>(std::vector<Credit>{{"Role", {"X"}}}),
                           make<HighScores>(), make<Message>("Heading", "Text")};
  for (const Factory& screen : plain) {
    for (const auto control : {&Controls::confirm, &Controls::back}) {
      game.stack().push(screen());
      game.wait();
      const std::string name = game.states().back();
      EXPECT_NE(name, "Host");
      press(control);
      ASSERT_TRUE(closed()) << name;
    }
  }
}

TEST_P(Alone, HighScoresHaveATabForEachTableInItsOwnOrder) {
  const std::vector<Leaderboard> tables = config().scores;
  auto& scores = game.use<Scores>();
  scores.add("Points", 7);
  for (const auto& [name, time] : {std::pair{"Slow", 9000}, {"First", 5000}, {"Tied", 5000}}) {
    scores.add(name, time, tables[1].table);
  }
  open<HighScores>(tables);
  game.wait();
  EXPECT_THAT(game.texts(), ::testing::IsSupersetOf({"Points", "2000-01-01", "Endless"}));
  press(&Controls::next_tab);
  std::vector<std::string> names = game.texts();
  std::erase_if(names,
                [](auto& text) { return text != "Slow" && text != "First" && text != "Tied"; });
  EXPECT_THAT(names, ElementsAre("First", "Tied", "Slow"));
  press(&Controls::next_tab);
  EXPECT_TRUE(game.shows("No scores yet"));
}

TEST_P(Alone, EachTableOpensOnItsOwnNewEntry) {
  const std::vector<Leaderboard> tables{{.table = {"one", 50}}, {.table = {"two", 50}}};
  for (const Leaderboard& board : tables) {
    for (int i = 0; i < 40; ++i) game.use<Scores>().add("Old", 100, board.table);
    game.use<Scores>().add("New in " + board.table.name, 1, board.table);
  }
  open<HighScores>(tables);
  game.wait(30);
  EXPECT_TRUE(game.shows("New in one"));
  press(&Controls::right);
  game.wait(30);
  EXPECT_TRUE(game.shows("New in two"));
}

TEST_P(Alone, ConfirmAnswersYesOnlyWhenThatIsChosen) {
  std::vector<bool> answers;
  State& host = *game.stack().top();
  start_task(host, [&]() -> Task {
    for (int i = 0; i < 3; ++i) {
      const bool yes = co_await confirm(host, "A question too long for a small string?");
      answers.push_back(yes);
    }
    co_await message(host, "Thank you");
  });
  game.wait();
  press(&Controls::confirm);
  press(&Controls::back);
  press(&Controls::left);
  press(&Controls::confirm);
  EXPECT_THAT(answers, ElementsAre(false, false, true));
  EXPECT_TRUE(game.shows("Thank you"));
}

TEST(Splash, CardsFadeUpFromBlackInTurnAndAClickOrATouchSkipsThem) {
  const std::vector<Splash> cards{{.text = "One", .duration = 1s}, {.text = "Two", .duration = 1s}};
  Driver game = bare();
  game.stack().push<Intro>(cards);
  game.script("wait 30\nexpect text One\nwait 60\nexpect text Two\nwait 31\nexpect no Intro");
  game.stack().push<Intro>(cards);
  game.script("click 5 5\nexpect no Intro");
  game.stack().push<Intro>(cards);
  tap(game, {5, 5});
  EXPECT_FALSE(game.has("Intro"));
}

TEST(Splash, ItsFirstFrameIsBlackAndItsMiddleIsNot) {
  const ScratchDir folder;
  Driver game = start({.splash = {{.logo = Image(64, 64, colors::white), .duration = 3s}}});
  const auto middle = [&] {
    game.screenshot((folder / "frame.png").string());
    return Image::load((folder / "frame.png").string()).pixel(320, 180);
  };
  EXPECT_EQ(middle(), colors::black);
  game.wait(1s);
  EXPECT_EQ(middle(), colors::white);
}

std::optional<std::string> name_after(const char* script) {
  Driver game = bare();
  std::optional<std::string> answer = "none came";
  game.stack().push<NameEntry>("AAA").then([&](auto name) { answer = std::move(name); });
  game.wait();
  EXPECT_TRUE(game.use<Window>().text_input_active());
  game.script(script);
  EXPECT_FALSE(game.use<Window>().text_input_active());
  return answer;
}

TEST(NameEntry, TypingInAnyScriptReplacesTheSuggestionAndTwelveCharactersFit) {
  EXPECT_EQ(name_after("press enter"), "AAA");
  EXPECT_EQ(name_after("text \"Игрок 游戏\"\npress enter"), "Игрок 游戏");
  EXPECT_EQ(name_after("text \"ÄÖÜäöüÄÖÜäöüXY\"\npress enter"), "ÄÖÜäöüÄÖÜäöü");
  EXPECT_EQ(name_after("press escape"), std::nullopt);
}

TEST(NameEntry, BlanksAreTrimmedAndABlankNameIsTheSuggestion) {
  EXPECT_EQ(name_after("text \" A B\xE3\x80\x80\"\npress enter"), "A B");
  EXPECT_EQ(name_after("press backspace\npress enter"), "AAA");
}

TEST(NameEntry, AGamepadPicksLetters) {
  EXPECT_EQ(
      name_after("press pad.up\npress pad.right\npress pad.up\npress pad.up\npress pad.south"),
      "BCA");
  EXPECT_EQ(name_after("press pad.east"), std::nullopt);
}

TEST(Credits, TheyRollAndEndByThemselves) {
  Driver game = bare();
  game.stack().push<Credits>(std::vector<Credit>{{"Typefaces", {"Inter", "Noto"}}});
  game.until([&] { return game.shows("Noto"); });
  EXPECT_TRUE(game.has("Credits"));
  game.until("Host");
}

TEST(Toast, ThreeShowAtOnceTakeNoInputAndOutliveTheirState) {
  Driver game = bare();
  game.stack().push<Pause>();
  game.wait();
  for (const char* text : {"one", "two", "one", "three", "four"}) {
    toast(*game.stack().top(), text, 1s);
  }
  game.script("press escape\nexpect no Pause\nwait 30");
  EXPECT_THAT(game.texts(), ElementsAre("one", "two", "three"));
  game.wait(1s);
  EXPECT_THAT(game.texts(), ElementsAre("four"));
  game.wait(1s);
  EXPECT_THAT(game.texts(), IsEmpty());
  toast(*game.stack().top(), "five");
  game.wait(30);
  EXPECT_THAT(game.texts(), ElementsAre("five"));
}

TEST(FormatTime, ShowsHundredthsAndHoursOnlyWhenThereAreAny) {
  EXPECT_EQ(format_time(0), "0:00.00");
  EXPECT_EQ(format_time(59'999), "0:59.99");
  EXPECT_EQ(format_time(3'727'250), "1:02:07.25");
  EXPECT_EQ(format_time(-1'500), "-0:01.50");
  EXPECT_EQ(format_time((std::numeric_limits<std::int64_t>::min)()), "-2562047788015:12:55.80");
}

}  // namespace entracte::testing::game::alone_test
