#include <limits>

#include "storage/player.hpp"

namespace entracte::storage_test::scores_test {

using namespace std::string_literals;

const ScoreTable top_three{.size = 3};
const ScoreTable laps{.name = "laps", .size = 3, .better = Better::lower};

std::vector<std::string> names(const Scores& scores, const ScoreTable& table = {}) {
  std::vector<std::string> found;
  for (const Score& score : scores.list(table)) found.push_back(score.name);
  return found;
}

TEST(Scores, ReadsTheSample) {
  const Folder folder;
  folder.write("scores.toml", sample("scores.toml"));
  Session run(folder);
  EXPECT_THAT(run.scores.list(),
              ElementsAre(Score{"Ann", 34500, "2000-02-01"}, Score{"Zoë", 1200, "2000-01-31"}));
  EXPECT_THAT(run.scores.list(laps), ElementsAre(Score{"Bo", 59, "2000-02-02"}));
  EXPECT_EQ(run.scores.newest(), std::nullopt);
  EXPECT_THAT(run.warnings(), IsEmpty());
}

TEST(Scores, AnyScoreEarnsAPlaceWhileThereIsRoom) {
  Session run(detail::files_in_memory());
  EXPECT_EQ(run.scores.add("a", 1, top_three), 0U);
  EXPECT_EQ(run.scores.add("b", -5, top_three), 1U);
  EXPECT_EQ(run.scores.add("c", 9, top_three), 0U);
  EXPECT_EQ(run.scores.place_for(-5, top_three), std::nullopt);
  EXPECT_EQ(run.scores.add("d", -6, top_three), std::nullopt);
  EXPECT_EQ(run.scores.add("e", -4, top_three), 2U);
  EXPECT_EQ(run.scores.newest(top_three), 2U);
  EXPECT_THAT(names(run.scores, top_three), ElementsAre("c", "a", "e"));
}

TEST(Scores, OlderOfTwoEqualScoresStaysAheadAcrossRuns) {
  const Folder folder;
  for (const char* name : {"z", "a", "m"}) Session(folder).scores.add(name, 7, laps);
  Session run(folder);
  EXPECT_THAT(names(run.scores, laps), ElementsAre("z", "a", "m"));
  EXPECT_EQ(run.scores.add("fast", 6, laps), 0U);
  EXPECT_THAT(run.scores.list(laps).front(), (Score{"fast", 6, "2001-02-03"}));
  EXPECT_THAT(run.scores.list(), IsEmpty());
}

TEST(Scores, NamesStayText) {
  const ScoreTable odd{.name = "a.b \"c\"]]", .size = 99};
  const std::vector<std::string> typed = {"\"\nscore = 9", "'''", "\\u0041", "\0\t\x1B\x7F"s,
                                          "游戏 🎮",       "",    " # ",     "\u0085\uFEFF"};
  const Folder folder;
  for (const std::string& name : typed) Session(folder).scores.add(name, 1, odd);
  Session run(folder);
  EXPECT_EQ(names(run.scores, odd), typed);
  EXPECT_THAT(run.warnings(), IsEmpty());
}

TEST(Scores, ExtremeEntriesReadBackAsTheyWereShown) {
  using Limits = std::numeric_limits<std::int64_t>;
  const Folder folder;
  std::vector<Score> shown;
  {
    Session run(folder);
    run.scores.add("a\xFF", Limits::max());
    run.scores.add(std::string(255, 'x') + "游戏", Limits::min());
    shown = run.scores.list();
  }
  EXPECT_THAT(names(Session(folder).scores), ElementsAre("a\uFFFD", std::string(255, 'x')));
  EXPECT_EQ(Session(folder).scores.list(), shown);
}

TEST(Scores, BadEntryCostsOnlyItselfAndStaysInTheFile) {
  const Folder folder;
  const std::string before =
      "[[scores.main]]\nname = 'a'\nscore = 1,200\n"
      "[[scores.main]]\nNAME = Bo\nScore = '7'\ndate = 01/02/2000\n"
      "[[scores.main]]\nname = 'no score'\n"
      "[[scores.main]]\nname = 42\nscore = 5.0\ndate = 2000/01/31 # mine\n";
  folder.write("scores.toml", before);
  Session run(folder);
  EXPECT_THAT(run.scores.list(), ElementsAre(Score{"Bo", 7, ""}, Score{"42", 5, "2000-01-31"}));
  run.scores.add("new", 6);
  EXPECT_THAT(run.warnings(),
              ElementsAre(HasSubstr("scores.toml:3: scores.main.score is \"1,200\""),
                          HasSubstr("scores.toml:7: scores.main.date"),
                          HasSubstr("scores.toml:8: scores.main has an entry")));
  EXPECT_THAT(folder.read("scores.toml"),
              AllOf(HasSubstr("1,200"), HasSubstr("no score"), HasSubstr("# mine")));
}

TEST(Scores, AddsToATableHoweverThePlayerSpeltIt) {
  for (const char* before :
       {"# c\n[[Scores.Main]]\nname='a'\nscore=2", "# c\n[scores]\nmain = [{name='a', score=2}]",
        "[scores]\nmain = [\n  {name='a', score=2}, # c\n]",
        "scores = { main = [{name='a', score=2}] } # c"}) {
    const Folder folder;
    folder.write("scores.toml", before);
    {
      Session run(folder);
      run.scores.add("b", 1);
      run.scores.add("c", 1, laps);
      EXPECT_THAT(run.warnings(), IsEmpty()) << before;
    }
    EXPECT_THAT(names(Session(folder).scores), ElementsAre("a", "b"));
    EXPECT_THAT(names(Session(folder).scores, laps), ElementsAre("c"));
    EXPECT_THAT(folder.read("scores.toml"), HasSubstr("# c"));
  }
}

TEST(Scores, EntryTypedWithSingleBracketsSurvivesTheNextScore) {
  const Folder folder;
  folder.write("scores.toml", "[scores.main]\nname = O'Neil\nscore = 2\n");
  Session(folder).scores.add("b", 1);
  EXPECT_THAT(names(Session(folder).scores), ElementsAre("O'Neil", "b"));
}

Score unnamed(std::int64_t value, const char* name = "Player") {
  return {name, value, "2001-02-03"};
}

TEST(Scores, RenamingNamesTheNewestEqualEntryWhateverHasBeenWritten) {
  // The last three have no place for an entry, so the first write or the last makes them anew.
  for (const char* before :
       {"", "[[Scores.Main]]\nname='a'\nscore=9 # c", "[scores]\nmain = [{name='a', score=9}]",
        "scores = { main = [{name='a', score=9}] }", "[scores.main]\nname='a'\nscore=9",
        "scores = 5", "[scores]\nlaps = 5"}) {
    for (unsigned flushes = 0; flushes < 16; ++flushes) {
      SCOPED_TRACE(before + " with flushes "s + std::to_string(flushes));
      auto files = detail::files_in_memory();  // Which gather edits until a flush.
      ASSERT_FALSE(files->write("scores.toml", before));
      Session run(std::move(files));
      const auto step = [&](unsigned number) {
        if (flushes >> number & 1U) run.data.flush();
      };
      std::vector<std::string> wanted = names(run.scores);
      run.scores.add("Player", 5);
      run.scores.add("Player", 5);
      step(0);
      run.scores.add("Player", 5);
      step(1);
      EXPECT_TRUE(run.scores.rename(unnamed(5), "typo"));
      step(2);
      EXPECT_TRUE(run.scores.rename(unnamed(5, "typo"), "Zoë \"}\n"));
      step(3);
      EXPECT_TRUE(run.scores.rename(unnamed(5), "Bo", {.name = "MAIN"}));
      EXPECT_FALSE(run.scores.rename(unnamed(6), "nobody"));
      run.scores.add("lap", 1, laps);
      run.data.flush();

      wanted.insert(wanted.end(), {"Player", "Bo", "Zoë \"}\n"});
      EXPECT_EQ(names(run.scores), wanted);
      EXPECT_EQ(names(Scores(run.data, fixed_date)), wanted);
    }
  }
}

TEST(Scores, NewestIsTheLastOfItsEqualsUntilItDropsOff) {
  Session run(detail::files_in_memory());
  for (const int value : {5, 9, 5}) run.scores.add("a", value, top_three);
  EXPECT_EQ(run.scores.newest(top_three), 2U);
  EXPECT_EQ(run.scores.newest({.size = 2}), std::nullopt);
  EXPECT_EQ(run.scores.newest({.size = 1}), std::nullopt);
  EXPECT_THAT(run.scores.list({.size = 0}), IsEmpty());
}

TEST(Scores, ALongTableOpensWholeAndIsThinnedOnceWithTheOldFileKept) {
  std::string before;
  for (int i = 0; i < 2100; ++i) {
    before += "[[scores.laps]]\nname = '" + std::to_string(i) + "'\n";
    before += "score = " + std::to_string(i / 2) + "\n";
  }
  before += "[[scores.main]]\nname = 'old'\nscore = 1\n";
  const ScoreTable all_laps{.name = "laps", .size = 9999, .better = Better::lower};
  const Folder folder;
  folder.write("scores.toml", before);
  {
    Session run(folder);
    EXPECT_THAT(run.scores.list(all_laps), SizeIs(2100));
    run.scores.add("Player", -1, laps);
    EXPECT_TRUE(run.scores.rename(run.scores.list(laps)[0], "Zoë", laps));
    run.data.flush();
    run.scores.add("Bo", -2, laps);
    EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("set aside as scores.toml.bad-1")));
  }
  Session run(folder);
  EXPECT_THAT(names(run.scores), ElementsAre("old"));
  EXPECT_THAT(names(run.scores, laps), ElementsAre("Bo", "Zoë", "0"));
  EXPECT_THAT(run.scores.list(all_laps), SizeIs(1001));
  EXPECT_EQ(run.scores.list(all_laps).back().name, "998");
  EXPECT_THAT(folder.read("scores.toml"), HasSubstr("[[scores.laps]]"));
  EXPECT_TRUE(folder.read("scores.toml.bad-1") == before);
  EXPECT_THAT(run.warnings(), IsEmpty());
}

TEST(Scores, ALargeTableKeepsAllThatItShows) {
  const ScoreTable large{.size = 1100};
  Session run(detail::files_in_memory());
  for (int i = 1; i <= 2200; ++i) run.scores.add("a", i, large);
  run.data.flush();
  EXPECT_EQ(Scores(run.data, fixed_date).list({.size = 9999}), run.scores.list(large));
}

TEST(Scores, TwoCopiesOfTheGameLoseNothing) {
  const ScoreTable all{.size = 1000};
  const Folder folder;
  {
    Session one(folder);
    Session two(folder);
    for (int i = 1; i <= 30; ++i) {
      one.scores.add("one", i, all);
      two.scores.add("two", i, all);
      if (i % 3 == 0) one.data.flush();
    }
    one.unlocks.add("caves");
    two.unlocks.add("moon");
    one.settings.set(lives, 1);
    two.settings.set(shake, false);
  }
  Session run(folder);
  EXPECT_THAT(run.scores.list(all), SizeIs(60));
  EXPECT_TRUE(run.unlocks.has("caves") && run.unlocks.has("moon"));
  EXPECT_EQ(run.settings.get(lives), 1);
  EXPECT_FALSE(run.settings.get(shake));
}

TEST(Unlocks, AreKeptBetweenRuns) {
  const Folder folder;
  folder.write("unlocks.toml", sample("unlocks.toml"));
  {
    Session run(folder);
    EXPECT_TRUE(run.unlocks.has("Sky castle"));
    EXPECT_FALSE(run.unlocks.add("caves"));
    EXPECT_TRUE(run.unlocks.add("moon"));
    EXPECT_TRUE(run.unlocks.add("1.2 \"洞\""));
    run.unlocks.remove("Sky castle");
  }
  Session run(folder);
  EXPECT_TRUE(run.unlocks.has("caves") && run.unlocks.has("moon") && run.unlocks.has("1.2 \"洞\""));
  EXPECT_FALSE(run.unlocks.has("Sky castle"));
  EXPECT_THAT(run.warnings(), IsEmpty());
}

}  // namespace entracte::storage_test::scores_test
