#include <cstdlib>
#include <fstream>
#include <random>

#include "graphics/rig.hpp"
#include "support/paths.hpp"

namespace entracte::testing::text_test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Text : public ::testing::Test {
 protected:
  Image drawn(std::string_view text, const TextStyle& style = {}, Vec2 at = {10, 10}) {
    return rig.frame([&](Canvas& c) { c.draw_text(text, at, style); });
  }
  float width(std::string_view text, const TextStyle& style = {}) {
    return canvas.measure_text(text, style).x;
  }
  const detail::TextLayout& layout(std::string_view text) {
    return rig.picture().graphics().layouts.find(text, {}, {});
  }
  bool has_every_glyph(std::string_view text) {
    return std::ranges::none_of(layout(text).glyphs, [](auto& glyph) { return glyph.index == 0; });
  }

  Rig rig{300, 120};
  Canvas& canvas = rig.canvas();
};

TEST_F(Text, IsAsLargeAsItMeasuresAndAlignsToItsPoint) {
  const Vec2 size = canvas.measure_text("HELLO");
  EXPECT_EQ(size.y, 25);
  const Rect plain = ink_bounds(drawn("HELLO"));
  EXPECT_NEAR(plain.x, 10, 2);
  EXPECT_NEAR(plain.w, size.x, 3);
  const Rect centered =
      ink_bounds(drawn("HELLO", {.align = Align::center, .valign = VAlign::middle}, {150, 60}));
  EXPECT_NEAR(centered.center().x, 150, 1);
  EXPECT_NEAR(centered.center().y, 60, 1);
  const Rect ending =
      ink_bounds(drawn("HELL", {.align = Align::right, .valign = VAlign::baseline}, {150, 60}));
  EXPECT_NEAR(ending.right(), 150, 2);
  EXPECT_EQ(ending.bottom(), 60);
  EXPECT_GT(ink(drawn("HELLO", {.bold = true})), 1.3 * ink(drawn("HELLO")));
  EXPECT_NEAR(width("HELLO", {.letter_spacing = 0.5f}), size.x + 4 * 10, 0.01);
}

TEST_F(Text, WrapsBetweenWordsAndAtLineBreaks) {
  EXPECT_EQ(drawn("one two three", {.max_width = width("one two") + 5}), drawn("one two\nthree"));
  EXPECT_EQ(drawn("one\r\ntwo"), drawn("one\ntwo"));
  EXPECT_EQ(canvas.measure_text("one\n\ntwo").y, 75);
  EXPECT_EQ(canvas.measure_text("one two", {.max_width = width("one two")}).y, 25);
  const Vec2 cut = canvas.measure_text("Donaudampfschifffahrt", {.max_width = 80});
  EXPECT_LE(cut.x, 80);
  EXPECT_EQ(cut.y, 75);
}

TEST_F(Text, ASoftHyphenShowsOnlyWhereALineBreaks) {
  const std::string_view word = "Donau\u00ADdampf\u00ADer";
  EXPECT_NEAR(width(word), width("Donaudampfer"), 0.5);
  EXPECT_EQ(drawn(word, {.max_width = width("Donaudampf") + 1}), drawn("Donau-\ndampf\u00ADer"));
}

TEST_F(Text, EndsInAnEllipsisWhereItDoesNotFit) {
  const float room = width("one two…") + 1;
  EXPECT_EQ(drawn("one two three", {.max_width = room, .max_lines = 1}), drawn("one two…"));
  EXPECT_EQ(drawn("one\ntwo\nthree", {.max_lines = 2}), drawn("one\ntwo…"));
  EXPECT_EQ(rig.frame([&](Canvas& c) { c.draw_text_in("one two three", {10, 10, room, 30}); }),
            drawn("one two…"));
}

TEST_F(Text, WrappedTextNeverExceedsItsWidthOrLines) {
  const std::array pieces{"word",   " ",     " ",    "\n", "é",   "e\u0301",
                          "日本語", "مرحبا", "\xff", "-",  "ffi", "\u00AD"};
  std::mt19937 random(3);
  for (int round = 0; round < 120; ++round) {
    std::string text;
    for (auto n = random() % 16; n > 0; --n) text += pieces[random() % pieces.size()];
    const TextStyle style{.max_width = static_cast<float>(30 + random() % 120),
                          .max_lines = static_cast<int>(1 + random() % 4)};
    const Vec2 size = canvas.measure_text(text, style);
    EXPECT_LE(size.x, style.max_width + 0.1f) << text;
    EXPECT_LE(size.y, 25 * static_cast<float>(style.max_lines)) << text;
  }
}

TEST_F(Text, AccentsAndCyrillicComeFromTheBuiltInFont) {
  EXPECT_TRUE(has_every_glyph("Zoë Ångström Привет"));
  EXPECT_EQ(drawn("Zoe\u0308"), drawn("Zoë"));
}

TEST_F(Text, JapaneseComesFromAFallbackFontAndWrapsWithoutSpaces) {
  if (!has_every_glyph("日")) GTEST_SKIP() << "install fonts-noto-cjk";
  EXPECT_TRUE(has_every_glyph("Play ゲームを始める"));
  // A full stop never starts a line.
  EXPECT_EQ(drawn("日本語です。", {.max_width = 105}), drawn("日本語で\nす。"));
  // Nor does a small kana or the mark of a long vowel.
  EXPECT_EQ(drawn("すごいちょっと", {.max_width = 85}), drawn("すごい\nちょっと"));
  EXPECT_EQ(drawn("新しいゲーム", {.max_width = 85}), drawn("新しい\nゲーム"));
#ifndef _WIN32  // Wine chooses no font by language.
  const Image japanese = drawn("直", {.size = 60});
  rig.picture().graphics().layouts.set_language("zh-CN");
  EXPECT_NE(drawn("直", {.size = 60}), japanese);
#endif
}

TEST_F(Text, ArabicJoinsAndRunsFromTheRight) {
  if (!has_every_glyph("ب")) GTEST_SKIP() << "install fonts-noto-core";
  const auto alone = layout("ب").glyphs[0].index;
  EXPECT_NE(layout("ببب").glyphs[0].index, alone);
  const std::string_view word = "مرحبا";
  EXPECT_NEAR(canvas.caret_position(word, 0), width(word), 0.01);
  EXPECT_NEAR(canvas.caret_position(word, word.size()), 0, 0.01);
  EXPECT_NEAR(ink_bounds(drawn(word, {.align = Align::start}, {200, 10})).right(), 200, 3);
  // The number follows the word, so it stands on the left, and reads from the left.
  const auto one = layout("1").glyphs[0].index;
  EXPECT_EQ(layout("مرحبا 12").glyphs[0].index, one);
}

TEST_F(Text, AWrappedLineKeepsTheDirectionsOfItsParagraph) {
  if (!has_every_glyph("ב")) GTEST_SKIP() << "install fonts-noto-core";
  // The comma stands between two Hebrew words, so it is on the left of the first.
  const auto comma = layout(",").glyphs[0].index;
  const auto& wrapped =
      rig.picture().graphics().layouts.find("a אבג, דהוזחטיכ", {}, {.max_width = 5});
  ASSERT_EQ(wrapped.lines.size(), 2U);
  EXPECT_EQ(wrapped.glyphs[1].index, comma);
}

TEST_F(Text, ManyChangesOfScriptAreEachShapedAlike) {
  if (!has_every_glyph("ب")) GTEST_SKIP() << "install fonts-noto-core";
  const std::string phrase = "fox مرحبا 12 (بب) x";
  std::string text;
  for (int i = 0; i < 1000; ++i) text += phrase;
  EXPECT_NEAR(width(text) / 1000, width(phrase), 1);
  EXPECT_EQ(layout(text).glyphs.size(), 1000 * layout(phrase).glyphs.size());
}

TEST_F(Text, ACaretNeverPartsALetterFromItsVowelSign) {
  for (const std::string_view syllable : {"น้ำ", "कि", "ක්", "ខ្មែ"}) {
    for (const auto& caret : layout(std::string(syllable.substr(0, 6)) + "x").carets) {
      EXPECT_NE(caret.offset, 3U) << syllable;
    }
  }
}

TEST_F(Text, InvalidBytesDrawAReplacementMarkAndLoseNothingAfterIt) {
  const Image marked = drawn("a\uFFFDb");
  EXPECT_GT(ink(marked), ink(drawn("ab")) + 10);
  for (const char* text : {"a\xff"
                           "b",
                           "a\x80"
                           "b",
                           "a\xe2\x82"
                           "b",
                           "a\xf0\x9f\x98"
                           "b"}) {
    EXPECT_EQ(drawn(text), marked);
  }
  EXPECT_EQ(drawn("\xed\xa0\x80"), drawn("\uFFFD\uFFFD\uFFFD"));
  EXPECT_EQ(drawn("\xef\xbb\xbf"
                  "ab"),
            drawn("ab"));
}

TEST_F(Text, CaretsLieBetweenCharacters) {
  const std::string_view name = "Zoë x";
  EXPECT_EQ(canvas.caret_position(name, 0), 0);
  EXPECT_NEAR(canvas.caret_position(name, name.size()), width(name), 0.01);
  for (const std::size_t offset : {0, 1, 2, 4, 5, 6}) {
    EXPECT_EQ(canvas.caret_offset(name, canvas.caret_position(name, offset) + 1), offset);
  }
  EXPECT_EQ(canvas.caret_offset("", 50), 0);
}

TEST_F(Text, KeepsItsWeightWhenTurnedOrHuge) {
  const double upright = ink(drawn("Turn", {.size = 40}));
  const Image turned = rig.frame([](Canvas& c) {
    c.rotate(0.3f);
    c.draw_text("Turn", {60, 0}, {.size = 40});
  });
  EXPECT_NEAR(ink(turned), upright, upright * 0.03);
  EXPECT_GT(partly_covered(turned), 200);
  const TextStyle huge{.size = 210, .valign = VAlign::baseline};
  EXPECT_NEAR(ink(drawn("o", huge, {10, 118})), ink(drawn("o", {.size = 70})) * 9, 200);
}

TEST_F(Text, IsDrawnAtTheDisplaysResolution) {
  const Image scaled = rig.frame([](Canvas& c) {
    c.scale(2);
    c.draw_text("Sharp", {5, 5});
  });
  EXPECT_EQ(scaled, drawn("Sharp", {.size = 40}));
}

TEST_F(Text, AFrameListsWhatItShowsEvenWithoutRasterising) {
  rig.run_frame(
      [](Canvas& c) {
        c.draw_text("first", {});
        c.draw_text("below the edge", {0, 500});
        c.draw_text_in("Zoë", c.bounds());
      },
      {.rasterise = false, .list_text = true});
  EXPECT_THAT(rig.picture().texts(), ElementsAre("first", "Zoë"));
}

TEST_F(Text, CachesStayBoundedAndKeepWhatIsInUse) {
  const Image before = drawn("steady");
  const auto& layouts = rig.picture().graphics().layouts;
  const std::string filler(150, 'x');
  for (int frame = 0; frame < 400; ++frame) {
    rig.run_frame([&](Canvas& c) {
      c.draw_text("steady", {});
      c.draw_text("WMQ@" + std::to_string(frame) + filler, {},
                  {.size = 100 + static_cast<float>(frame % 100), .bold = frame % 200 < 100});
    });
    ASSERT_EQ(canvas.stats().texts_shaped, 1);
    ASSERT_LT(layouts.bytes(), 600'000);
  }
  EXPECT_EQ(drawn("steady"), before);
}

TEST_F(Text, PastTheLimitIsCut) {
  const std::string line = std::string(1023, 'x') + "\n";
  std::string text;
  for (int i = 0; i < 2000; ++i) text += line;
  EXPECT_LE(canvas.measure_text(text).y, 65 * 25);
}

TEST_F(Text, AFontLoadsFromAFileAndIsThickenedForBold) {
  const Font font = Font::load(ENTRACTE_TEST_FONT);
  ASSERT_TRUE(font) << font.error();
  EXPECT_EQ(drawn("Own", {.font = font}), drawn("Own"));
  EXPECT_GT(ink(drawn("Own", {.bold = true, .font = font})), 1.2 * ink(drawn("Own")));
}

TEST_F(Text, AVariableFontIsSetToRegularAndToBold) {
  const std::string path = test_file("graphics/data/variable.ttf").string();
  for (const Font& font : {Font::load(path), Font::load(path, path)}) {
    EXPECT_EQ(ink_bounds(drawn("I", {.size = 100, .font = font})).w, 40);
    EXPECT_EQ(ink_bounds(drawn("I", {.size = 100, .bold = true, .font = font})).w, 70);
  }
}

#ifndef _WIN32
TEST_F(Text, TheSystemsVariableAndColourFontsServeToo) {
  const ScratchDir folder;
  std::ofstream(folder / "fonts.conf")
      << "<fontconfig><dir>" << test_file("graphics/data").string() << "</dir><cachedir>"
      << folder.path().string() << "</cachedir></fontconfig>";
  setenv("FONTCONFIG_FILE", (folder / "fonts.conf").c_str(), 1);
  rig.picture().graphics().layouts.prepare_system_fonts();
  EXPECT_EQ(ink_bounds(drawn("\U000F0000", {.size = 100})).w, 40);
  EXPECT_EQ(ink_bounds(drawn("\U000F0000", {.size = 100, .bold = true})).w, 70);
  EXPECT_EQ(ink_bounds(drawn("\U000F0001", {.size = 100})).w, 50);
  EXPECT_FALSE(has_every_glyph("\U000F0002"));
  unsetenv("FONTCONFIG_FILE");
}
#endif

TEST_F(Text, ABadFontSaysWhyAndDrawsAsTheBuiltInOne) {
  const Font missing = Font::load("no/such.ttf");
  EXPECT_FALSE(missing);
  EXPECT_FALSE(Font::decode("not a font"));
  ::testing::internal::CaptureStderr();
  EXPECT_EQ(drawn("Own", {.font = missing}), drawn("Own"));
  EXPECT_THAT(::testing::internal::GetCapturedStderr(),
              HasSubstr("cannot load the font no/such.ttf"));
}

}  // namespace entracte::testing::text_test
