// What people type into TOML files.

#include "storage/player.hpp"

namespace entracte::storage_test::typed_values_test {

TEST(TypedValues, TextWithoutQuotesIsReadAsItWasTyped) {
  for (const std::string typed : {"Player#1",
                                  "C#",
                                  "#1",
                                  "a##b",
                                  "0x10",
                                  "0o7",
                                  "1_000",
                                  "+5",
                                  "-0",
                                  "007",
                                  "1e3",
                                  "3.10",
                                  "inf",
                                  "nan",
                                  "true",
                                  "True",
                                  "2000-01-31",
                                  "07:32:00",
                                  "2000-01-31 07:32:00Z",
                                  "O'Neil",
                                  "C:\\new",
                                  "Ann, Bo",
                                  "two\u00A0words",
                                  "游戏"}) {
    for (const char* after : {"", "\n", "  # a comment\n", "\t## a comment\n"}) {
      const Folder folder;
      folder.write("settings.toml", "player = " + typed + after);
      folder.write("scores.toml", "[[scores.main]]\nscore = 1\nname = " + typed + after);
      Session run(folder);
      EXPECT_EQ(run.settings.get(player), typed);
      EXPECT_THAT(run.scores.list(), ElementsAre(Score{typed, 1, ""}));
      EXPECT_THAT(run.warnings(), IsEmpty());
    }
  }
}

TEST(TypedValues, NumbersKeepTomlsSpellings) {
  const Folder folder;
  folder.write("settings.toml", "[game]\nlives = 0x5#hex\n[audio]\nmusic = 0.250\n");
  folder.write("scores.toml", "[[scores.main]]\nscore = 1_000\n");
  Session run(folder);
  EXPECT_EQ(run.settings.get(lives), 5);
  EXPECT_EQ(run.settings.get(music), 0.25F);
  EXPECT_THAT(run.scores.list(), ElementsAre(Score{"", 1000, ""}));
  EXPECT_THAT(run.warnings(), IsEmpty());
}

TEST(TypedValues, CurlyQuotesBareListsAndCommentsAfterAChoiceAreReadAsMeant) {
  const Folder folder;
  folder.write("settings.toml",
               "player = “Zoë”\ngame = { lives = 4, shake = no }\ngame2.pace = fast #best\n"
               "controls.jump = [z, 1, # mine\n  left shift]\n");
  Session run(folder);
  EXPECT_EQ(run.settings.get(player), "Zoë");
  EXPECT_FALSE(run.settings.get(shake));
  EXPECT_EQ(run.settings.get(Setting<Pace>{"game2.pace", Pace::slow, {"slow", "normal", "fast"}}),
            Pace::fast);
  EXPECT_THAT(run.settings.get(jump), ElementsAre("z", "1", "left shift"));
  EXPECT_THAT(run.warnings(), IsEmpty());
}

TEST(TypedValues, CurlyQuotesHoldWhatStraightOnesWould) {
  const std::pair<std::string, std::string> cases[] = {{"“Track # 1”", "Track # 1"},
                                                       {"„a = [b]“  # mine", "a = [b]"},
                                                       {"“”", ""},
                                                       {"“Bo” #me", "Bo"},
                                                       {"“Hi”, she said", "“Hi”, she said"},
                                                       {"“a” or “b”", "“a” or “b”"}};
  for (const auto& [typed, meant] : cases) {
    const Folder folder;
    folder.write("settings.toml", "controls.jump = [“,”, “z”]\nplayer = " + typed);
    Session run(folder);
    EXPECT_EQ(run.settings.get(player), meant);
    EXPECT_THAT(run.settings.get(jump), ElementsAre(",", "z"));
    EXPECT_THAT(run.warnings(), IsEmpty());
  }
}

TEST(TypedValues, KeyGivenTwiceInDifferentLetterCasesGetsAWarning) {
  const Folder folder;
  folder.write("settings.toml", "[game]\nlives = 4\nLives = 5\n[Game]\nshake = false\n");
  folder.write("unlocks.toml", "[unlocked]\n[Unlocked]\ncaves = true\n");
  EXPECT_THAT(Session(folder).warnings(),
              ElementsAre(HasSubstr("settings.toml:1: game is also on line 4, in another letter"),
                          HasSubstr("settings.toml:2: lives is also on line 3"),
                          HasSubstr("unlocks.toml:1: unlocked is also on line 2")));
}

TEST(TypedValues, HashThatMayStartACommentGetsAWarningAtEveryStart) {
  for (const std::string typed : {"Player #1", "12#3", "true #1"}) {
    const Folder folder;
    folder.write("settings.toml", "player = " + typed + "\naudio = 5\n");
    const auto expect_warning = [&](const auto& change) {
      Session run(folder);
      EXPECT_EQ(run.settings.get(player), "");
      EXPECT_THAT(run.warnings(),
                  ElementsAre(HasSubstr("settings.toml:1: player is " + typed +
                                        ", but it must be in quotes, since the # may start")));
      change(run.settings);
    };
    expect_warning([](Settings& settings) { settings.set(lives, 4); });
    expect_warning([](Settings& settings) { settings.set(music, 0.5F); });  // Written anew.
    expect_warning([](Settings&) {});
  }
}

TEST(TypedValues, OtherUnclearValuesCostOnlyThemselves) {
  const Folder folder;
  folder.write("settings.toml", "controls.jump = z, space\n");
  folder.write("scores.toml",
               "[[scores.main]]\nscore = 12.000\n"
               "[[scores.main]]\nscore = 7\nname = Bo #2\ndate = 2000-01-315\n");
  Session run(folder);
  EXPECT_THAT(run.settings.get(jump), ElementsAre("space"));
  EXPECT_THAT(run.scores.list(), ElementsAre(Score{"", 7, ""}));
  EXPECT_THAT(run.warnings(),
              ElementsAre(HasSubstr("scores.toml:2: scores.main.score is 12.000"),
                          HasSubstr("scores.toml:5: scores.main.name is Bo #2"),
                          HasSubstr("scores.toml:6: scores.main.date"),
                          HasSubstr("settings.toml:1: controls.jump is \"z, space\"")));
}

TEST(TypedValues, LineThatCannotBeMendedIsNamedWithItsCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"player = Bo\"", "the value has a \" in it, so it needs quotes"},
      {"a = 1 b = 2", "the value has a = in it"},
      {"player = 'Til dawn\n", "the closing ' is missing"},
      {"jump = [\"a]\n", "the closing \" is missing"},
      {R"(player = "C:\Users")", R"(within double quotes, write \\ for each \)"},
      {"jump = [a, b\n[game]\nlives = 4\n", "the [ is never closed"},
      {"player = # none", "the value is missing"}};
  for (const auto& [line, cause] : cases) {
    const Folder folder;
    folder.write("settings.toml", std::string("language = de\n") + line);
    EXPECT_THAT(Session(folder).warnings(),
                ElementsAre(HasSubstr(std::string("settings.toml:2: ") + cause)));
  }
}

TEST(TypedValues, StayAsTheyWereTypedWhenTheGameWrites) {
  const std::string typed = "a = Zoë 游\nb = [x, 0x10]\nplayer = 1_000\n";
  const Folder folder;
  folder.write("settings.toml", "```toml\n" + typed + "game = { x = é, lives = 1 }\n```\n");
  Session(folder).settings.set(lives, 4);
  EXPECT_EQ(folder.read("settings.toml"),
            "```toml\n" + typed + "game = { x = é, lives = 4 }\n```\n");

  folder.write("settings.toml", typed + "audio = 5\n");
  Session(folder).settings.set(music, 0.5F);
  EXPECT_EQ(folder.read("settings.toml"), typed + "\n[audio]\nmusic = 0.5\n");

  folder.write("scores.toml", "[scores.main]\nname = 0x10\nscore = 2\n");
  Session(folder).scores.add("b", 1);
  EXPECT_EQ(Session(folder).scores.list().front().name, "0x10");
}

TEST(TypedValues, ThousandsOfThemMayLackTheirQuotes) {
  std::string text = "[unlocked]\n";
  for (int i = 0; i < 5000; ++i) text += "level" + std::to_string(i) + " = yes\n";
  const Folder folder;
  folder.write("unlocks.toml", text);
  Session run(folder);
  EXPECT_TRUE(run.unlocks.has("level4999"));
  EXPECT_THAT(run.warnings(), IsEmpty());
}

TEST(TypedValues, CharactersThatTheFirstReleaseLeftUnescapedAreReadWhole) {
  const std::string name = "a\u0085b\u2028c\uFEFF\u00A0“ # ```";
  const Folder folder;
  folder.write("scores.toml", "[[scores.main]]\nname = \"" + name + "\"\nscore = 5\n");
  folder.write("unlocks.toml", "[unlocked]\n\"" + name + "\" = true\n");
  Session(folder).scores.add("b", 1);
  Session run(folder);
  EXPECT_THAT(run.scores.list(), ElementsAre(Score{name, 5, ""}, Score{"b", 1, "2001-02-03"}));
  EXPECT_TRUE(run.unlocks.has(name));
}

TEST(TypedValues, StayTextInWarningsAndInTheCommentsOfANewFile) {
  const std::string odd = "\x1B[2J\n\xC2\x9B\xE2\x80\xAE\xE2\x80\xAC";
  const Folder folder;
  {
    Session run(folder);
    const Setting<std::string> setting{odd, odd};
    run.settings.set(setting, "x");
    run.settings.reject(setting, odd);
    EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr(R"(: \x1B[2J\n\u009B\u202E\u202C. The)")));
  }
  const std::string literal = R"("\u001B[2J\u000A\u009B\u202E\u202C")";
  EXPECT_THAT(folder.read("settings.toml"), HasSubstr("\n# " + literal + " = " + literal + "  #"));
}

}  // namespace entracte::storage_test::typed_values_test
