#include <clocale>
#include <limits>
#include <locale>
#include <optional>
#include <random>

#include "storage/player.hpp"

namespace entracte::storage_test::settings_test {

using namespace std::string_literals;

void expect_the_sample(const std::string& bytes) {
  const Folder folder;
  folder.write("settings.toml", bytes);
  Session run(folder);
  EXPECT_EQ(run.settings.get(player), "Zoë");
  EXPECT_EQ(run.settings.get(music), 0.25F);
  EXPECT_FALSE(run.settings.get(shake));
  EXPECT_EQ(run.settings.get(lives), 5);
  EXPECT_EQ(run.settings.get(pace), Pace::fast);
  EXPECT_THAT(run.settings.get(jump), ElementsAre("z", "pad.south"));
  EXPECT_THAT(run.warnings(), IsEmpty());
  EXPECT_EQ(folder.read("settings.toml"), bytes);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string widened(const std::string& latin1, std::size_t width, bool big_endian) {
  std::string bytes;
  const std::string zeros(width - 1, '\0');
  for (const char c : latin1) bytes += big_endian ? zeros + c : c + zeros;
  return bytes;
}

/// The file after `change`, which must need no warning.
template <class Change>
std::string edited(const std::string& before, Change change) {
  const Folder folder;
  folder.write("settings.toml", before);
  Session run(folder);
  change(run.settings);
  EXPECT_THAT(run.warnings(), IsEmpty()) << before;
  return folder.read("settings.toml");
}

std::string with_half_music(const std::string& before) {
  return edited(before, [](Settings& settings) { settings.set(music, 0.5F); });
}

TEST(Settings, ReadsTheSample) { expect_the_sample(sample("settings.toml")); }

TEST(Settings, FileSavedByNotepadReadsLikeTheCleanOne) {
  const std::string crlf = replaced(sample("settings.toml"), "\n", "\r\n");
  const std::string ansi = replaced(crlf, "ë", "\xEB");
  expect_the_sample(crlf);
  expect_the_sample("\xEF\xBB\xBF" + crlf);
  expect_the_sample(crlf + "\x1A");
  expect_the_sample(replaced(crlf, "\n", ""));
  expect_the_sample("\xFF\xFE" + widened(ansi, 2, false));
  expect_the_sample("\xFE\xFF" + widened(ansi, 2, true));
  expect_the_sample("\xFF\xFE\0\0"s + widened(ansi, 4, false));
  expect_the_sample("\0\0\xFE\xFF"s + widened(ansi, 4, true));
}

TEST(Settings, FileInAnotherEncodingIsKeptWholeAndTheWarningSaysToSaveItAsUtf8) {
  const std::string start = "# mine\r\nplayer = '";
  const std::string utf16 = "\xFF\xFE" + widened(start, 2, false);
  const std::pair<std::string, int> cases[] = {
      {start + "Zo\xEB'", 2},                                           // Windows-1252
      {start + "\xA3\xF3\x64\x9F'", 2},                                 // Windows-1250
      {start + "\x91\xBE\x98\x59'", 2},                                 // Shift JIS
      {"\xEF\xBB\xBF" + start + "Zo\xEB'", 2},                          // Not what its mark says
      {widened(start + "'", 2, false), 1},                              // UTF-16 without a mark
      {utf16 + "\x3C\xD8'\0"s, 2},                                      // Half a character
      {utf16 + "'", 2},                                                 // Half a code unit
      {"\xFF\xFE\0\0"s + widened(start, 4, false) + "\0\0\x11\0"s, 2},  // Beyond Unicode
  };
  for (const auto& [bytes, line] : cases) {
    const Folder folder;
    Session(folder).settings.set(player, "earlier");
    folder.write("settings.toml", bytes);
    Session run(folder);
    EXPECT_EQ(run.settings.get(player), "earlier");
    run.settings.set(lives, 4);
    EXPECT_THAT(run.warnings(),
                ElementsAre(AllOf(HasSubstr("settings.toml:" + std::to_string(line) + ": "),
                                  HasSubstr("save the file as UTF-8"))));
    EXPECT_EQ(folder.read("settings.toml.bad-1"), bytes);
  }
}

TEST(Settings, TextPastedFromAWebPageReadsLikeTheCleanFile) {
  expect_the_sample(replaced(sample("settings.toml"), " ", "\u00A0"));
  expect_the_sample("```toml\n" + sample("settings.toml") + "```\n");
}

TEST(Settings, Utf16KeepsCharactersBeyondTheBasicPlane) {
  const Folder folder;
  folder.write("settings.toml",
               "\xFF\xFE" + widened("player='", 2, false) + "\x3C\xD8\xAE\xDF'\0"s);
  EXPECT_EQ(Session(folder).settings.get(player), "🎮");
}

TEST(Settings, ValuesAreReadAsAPersonMeantThem) {
  expect_the_sample(
      "Player = Zoë\n[AUDIO]\nMusic = 0,25 # comma\n[game]\nshake = No\nlives = \"5\"\n"
      "pace = FAST\n[controls]\njump = ['z', 'pad.south',]");
}

TEST(Settings, DefaultsApplyUntilSetAndAgainAfterReset) {
  const Folder folder;
  {
    Session run(folder);
    EXPECT_EQ(run.settings.get(lives), 3);
    EXPECT_FALSE(run.settings.has(lives));
    run.settings.set(lives, 3);
    run.settings.set(music, 0.1F);
    run.settings.set(pace, Pace::slow);
    run.settings.set(jump, {});
    run.settings.set(shake, false);
    run.settings.reset(shake);
  }
  Session run(folder);
  EXPECT_TRUE(run.settings.has(lives));
  EXPECT_EQ(run.settings.get(music), 0.1F);
  EXPECT_EQ(run.settings.get(pace), Pace::slow);
  EXPECT_THAT(run.settings.get(jump), IsEmpty());
  EXPECT_FALSE(run.settings.has(shake));
  EXPECT_THAT(folder.read("settings.toml"), HasSubstr("\nmusic = 0.1\n"));
}

TEST(Settings, FirstRunLeavesAFileThatShowsTheDefaultsWithoutFixingThem) {
  const Folder folder;
  Session(folder).settings.get(lives);
  EXPECT_THAT(folder.read("settings.toml"),
              HasSubstr("file_format = 1\n\n[game]\n# lives = 3  # a whole number from 1 to 9\n"));
  EXPECT_EQ(Session(folder).settings.get(Setting<int>{"game.lives", 4}), 4);
}

TEST(Settings, BadValueGivesTheDefaultAndOneWarningWithFileLineAndKey) {
  for (const std::string value : {"\"loud\"", "loud", "1.5", "-1", "nan", "true", "[1]", "1,000",
                                  "1e999", "99999999999999999999", "{ a = 1 }", "2000-01-01"}) {
    const Folder folder;
    const std::string text = "[audio]\n\nmusic = " + value + "\n[game]\nlives = 5\n";
    folder.write("settings.toml", text);
    Session run(folder);
    EXPECT_EQ(run.settings.get(music), 0.75F) << value;
    EXPECT_FALSE(run.settings.has(music));
    EXPECT_EQ(run.settings.get(lives), 5);
    EXPECT_THAT(run.warnings(), ElementsAre(AllOf(HasSubstr("settings.toml:3: audio.music is "),
                                                  HasSubstr("from 0.0 to 1.0"))));
    EXPECT_EQ(folder.read("settings.toml"), text);
  }
}

TEST(Settings, GameCanRejectAValue) {
  const Folder folder;
  folder.write("settings.toml", "[controls]\njump = \"warp\"\n");
  Session run(folder);
  EXPECT_THAT(run.settings.get(jump), ElementsAre("warp"));
  run.settings.reject(jump, "there is no such key");
  EXPECT_THAT(run.settings.get(jump), ElementsAre("space"));
  EXPECT_THAT(
      run.warnings(),
      ElementsAre(HasSubstr("settings.toml:2: controls.jump is \"warp\", but there is no")));
}

TEST(Settings, SetKeepsToWhatIsAllowed) {
  Session run(detail::files_in_memory());
  run.settings.set(lives, 99);
  run.settings.set(music, std::numeric_limits<float>::quiet_NaN());
  run.settings.set(pace, static_cast<Pace>(7));
  EXPECT_EQ(run.settings.get(lives), 9);
  EXPECT_EQ(run.settings.get(music), 0.75F);
  EXPECT_EQ(run.settings.get(pace), Pace::normal);
  EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("audio.music"), HasSubstr("game.pace")));
  EXPECT_EQ(run.settings.get(Setting<std::string>{"game.lives", "other type"}), "other type");
}

TEST(Settings, WatchHearsOfEachChangeWhileItLives) {
  std::vector<int> seen;
  Settings::Watch outlives;
  Session run(detail::files_in_memory());
  outlives = run.settings.watch(shake, [](bool) {});
  {
    const auto watch = run.settings.watch(lives, [&](int value) { seen.push_back(value); });
    run.settings.set(lives, 4);
    run.settings.set(lives, 4);
    run.settings.set(shake, false);
    run.settings.reset(lives);
  }
  run.settings.set(lives, 8);
  EXPECT_THAT(seen, ElementsAre(3, 4, 3));
}

TEST(Settings, WatchMayEndItselfAndSetOtherSettings) {
  Session run(detail::files_in_memory());
  Settings::Watch watch;
  watch = run.settings.watch(lives, [&](int value) {
    if (value == 3) return;
    watch = {};
    run.settings.set(player, std::to_string(value));
  });
  run.settings.set(lives, 4);
  run.settings.set(lives, 5);
  EXPECT_EQ(run.settings.get(player), "4");
}

TEST(Settings, ChangeTouchesOnlyItsOwnValue) {
  const std::string before = sample("settings.toml");
  EXPECT_EQ(with_half_music(before), replaced(before, "0.25", "0.5"));
  const std::string notepad = "\xEF\xBB\xBF" + replaced(before, "\n", "\r\n");
  EXPECT_EQ(with_half_music(notepad), replaced(notepad, "0.25", "0.5"));
}

TEST(Settings, ChangeFitsHoweverThePlayerSpeltTheFile) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "[audio]\nmusic = 0.5\n"},
      {"x = 1", "x = 1\n\n[audio]\nmusic = 0.5\n"},
      {"[Audio]\nMUSIC=1", "[Audio]\nMUSIC=0.5\n"},
      {"[audio] # a\nx = 1\n\n# b\n[b]\n", "[audio] # a\nx = 1\nmusic = 0.5\n\n# b\n[b]\n"},
      {"[audio]\n# music = 1\n# x = 2\n", "[audio]\n# music = 1\nmusic = 0.5\n# x = 2\n"},
      {"[audio]\nx = [\n[1],\n]\n", "[audio]\nx = [\n[1],\n]\nmusic = 0.5\n"},
      {"audio.x = 1\n[b]\n", "audio.x = 1\naudio.music = 0.5\n[b]\n"},
      {"[audio.more]\nx = 1\n", "[audio.more]\nx = 1\n\n[audio]\nmusic = 0.5\n"},
      {"audio = {}\n", "audio = { music = 0.5 }\n"},
      {"audio = { x = 1 } # c\n", "audio = { music = 0.5, x = 1 } # c\n"},
      {"audio = { x = '游戏', music = 1 }\n", "audio = { x = '游戏', music = 0.5 }\n"},
      {"[audio]\n\tmusic\t=\t'0.1'\t# c\n", "[audio]\n\tmusic\t=\t0.5\t# c\n"},
  };
  for (const auto& [before, after] : cases) EXPECT_EQ(with_half_music(before), after);
}

TEST(Settings, CommentsInsideAListSurviveAChangeAndAReset) {
  const std::string before = "[controls]\njump = [ # mine\n  \"#]\", # odd\n] # end\nx = 1\n";
  EXPECT_EQ(edited(before, [](Settings& settings) { settings.set(jump, {"a"}); }),
            "[controls]\n# mine\n# odd\njump = [\"a\"] # end\nx = 1\n");
  EXPECT_EQ(edited(before, [](Settings& settings) { settings.reset(jump); }),
            "[controls]\n# mine\n# odd\n# end\nx = 1\n");
}

TEST(Settings, ResetTakesAValueOutOfAnInlineTable) {
  const auto reset = [](Settings& settings) { settings.reset(lives); };
  EXPECT_EQ(edited("game = { lives = 2, x = 1 }\n", reset), "game = { x = 1 }\n");
  EXPECT_EQ(edited("game = { x = 1, lives = 2 }\n", reset), "game = { x = 1 }\n");
  EXPECT_EQ(edited("game = { lives = 2 }\n", reset), "game = {}\n");
}

TEST(Settings, FileWithNoPlaceForAChangeIsRewrittenAndKept) {
  const Folder folder;
  const std::string before = "# mine\naudio = 5\nother = 1\n";
  folder.write("settings.toml", before);
  {
    Session run(folder);
    run.settings.set(music, 0.5F);
    EXPECT_THAT(run.warnings(), ElementsAre(HasSubstr("settings.toml:2: audio is 5"),
                                            HasSubstr("set aside as settings.toml.bad-1")));
  }
  EXPECT_EQ(folder.read("settings.toml.bad-1"), before);
  EXPECT_THAT(folder.read("settings.toml"), HasSubstr("other = 1"));
  EXPECT_EQ(Session(folder).settings.get(music), 0.5F);
}

TEST(Settings, RewritingKeepsKeysWithAnyCharacters) {
  const Folder folder;
  const std::string values = R"("Bob's" = { "'" = [1, 0.5, -inf, true, 2001-02-03, "'\""] })";
  const std::string tables = "[[\"it's\"]]\n\"\" = 07:32:00\n\n[\"it's\".empty]\n";
  folder.write("settings.toml", "audio = 5\n" + values + "\n" + tables);
  Session(folder).settings.set(music, 0.5F);
  EXPECT_THAT(folder.read("settings.toml"), AllOf(HasSubstr(values), HasSubstr(tables)));
  Session next(folder);
  EXPECT_EQ(next.settings.get(music), 0.5F);
  EXPECT_THAT(next.warnings(), IsEmpty());
}

TEST(Settings, EditMadeWhileTheGameRunsSurvives) {
  const Folder folder;
  Session run(folder);
  folder.write("settings.toml", "# meanwhile\nplayer = 'Bo'\n");
  run.settings.set(lives, 2);
  run.data.flush();
  EXPECT_EQ(folder.read("settings.toml"), "# meanwhile\nplayer = 'Bo'\n\n[game]\nlives = 2\n");
}

TEST(Settings, RandomChangesReadBackAndKeepEveryComment) {
  const std::vector<std::string> pieces = {"\"", "'", "\\", "\n", "\r",  "#",    "[", "]",
                                           "=",  ",", "}",  "游", "\0"s, "\x7F", " ", "\u2028"};
  std::mt19937 random(1);
  const Folder folder;
  folder.write("settings.toml", "# one\na = { b = 1 } # two\nc.d = 1\n[e] # three\n[f.g.h]\n");
  std::vector<Setting<std::string>> all;
  for (const char* key : {"top", "a.x", "a.y.z", "c.x", "c.y.z", "e.x", "f.x", "f.g.x", "n.é y"}) {
    all.emplace_back(key, "default");
  }
  std::vector<std::string> expected(all.size(), "default");
  for (int round = 0; round < 40; ++round) {
    Session run(folder);
    for (std::size_t i = 0; i < all.size(); ++i) {
      ASSERT_EQ(run.settings.get(all[i]), expected[i]) << folder.read("settings.toml");
      if (random() % 3 == 0) {
        run.settings.reset(all[i]);
        expected[i] = "default";
      } else if (random() % 2 == 0) {
        expected[i].clear();
        while (random() % 6 != 0) expected[i] += pieces[random() % pieces.size()];
        run.settings.set(all[i], expected[i]);
      }
    }
    ASSERT_THAT(run.warnings(), IsEmpty()) << folder.read("settings.toml");
  }
  EXPECT_THAT(folder.read("settings.toml"),
              AllOf(HasSubstr("# one\n"), HasSubstr("# two\n"), HasSubstr("# three\n")));
}

TEST(Settings, LocaleWithDecimalCommasChangesNothing) {
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const std::locale usual = std::locale::global(std::locale(std::locale::classic(), new Commas));
  std::setlocale(LC_ALL, "de_DE.UTF-8");  // Also C's, where that is installed.

  const Setting<double> zoom{"zoom", 1};
  const Folder folder;
  Session(folder).settings.set(zoom, 12345.678);
  Session(folder).scores.add("Zoë", 1234567);
  EXPECT_THAT(folder.read("settings.toml"), HasSubstr("zoom = 12345.678\n"));
  EXPECT_THAT(folder.read("scores.toml"), HasSubstr("score = 1234567\ndate = 2001-02-03\n"));
  EXPECT_EQ(Session(folder).settings.get(zoom), 12345.678);
  expect_the_sample(sample("settings.toml"));

  std::locale::global(usual);
  std::setlocale(LC_ALL, "C");
}

}  // namespace entracte::storage_test::settings_test
