#include "app/characters.hpp"

#include <gmock/gmock.h>

#include <random>

namespace entracte::detail::characters_test {

using namespace std::string_literals;

TEST(Printable, LeavesTextInAnyScriptAsItIs) {
  const std::string text = "C:\\Zoë\\游戏 \"مرحبا\" 👩\u200D🚀 100%s";
  EXPECT_EQ(printable(text), text);
}

TEST(Printable, ShowsWhatWouldSteerATerminalOrIsNotText) {
  EXPECT_EQ(printable("\x1B[2J\a\r\n\0\x7F"s), R"(\x1B[2J\x07\x0D\n\x00\x7F)");
  EXPECT_EQ(printable("\xC2\x9B \xE2\x80\xA8 \xE2\x80\xAE \xE2\x80\xAC"),
            R"(\u009B \u2028 \u202E \u202C)");
  EXPECT_EQ(printable("Zo\xEB \xC0\x80 \xED\xA0\x80 \xE2\x82"),
            R"(Zo\xEB \xC0\x80 \xED\xA0\x80 \xE2\x82)");
}

TEST(Printable, LeavesOutTheMiddleOfALongTextAndCutsNoCharacter) {
  std::string text = "a";
  for (int i = 0; i < 30'000; ++i) text += "游";
  const std::string line = printable(text + " the fix");
  EXPECT_LT(line.size(), 2100U);
  EXPECT_THAT(line, ::testing::HasSubstr("游[88011 bytes left out]游"));
  EXPECT_TRUE(line.starts_with("a游") && line.ends_with("游 the fix"));
}

TEST(Printable, GivesOneLineOfUtf8ForAnyBytes) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::string bytes(random() % 3000, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    const std::string line = printable(bytes);
    for (std::size_t at = 0; at < line.size();) {
      ASSERT_FALSE(is_control(take_code_point(line, at).value_or(0))) << line;
    }
  }
}

TEST(MendUtf8, GivesOneMarkForEachBadByte) {
  EXPECT_EQ(mend_utf8("ë\xE2\x82 \xC0\x80\xF0"), "ë\uFFFD\uFFFD \uFFFD\uFFFD\uFFFD");
}

TEST(NextCharacter, KeepsVowelSignsWithTheirLetterInEveryScript) {
  for (const std::string character :
       {"e\u0308", "น้ำ", "ລີ", "कि", "කා", "ကို", "\u1112\u1161\u11AB"}) {
    EXPECT_EQ(next_character(character + character, 0), character.size()) << character;
  }
}

}  // namespace entracte::detail::characters_test
