#include <algorithm>

#include "rig.hpp"

namespace entracte::testing::languages_test {

using ::testing::HasSubstr;

std::string catalogue(const std::string& language,
                      const std::string& body = "[strings]\nBack = \"y\"") {
  return "version = 1\nlanguage = \"" + language + "\"\n" + body;
}

std::string chosen(const char* system, std::initializer_list<const char*> added = {}) {
  ui::Translator translator(system);
  for (const char* code : added) EXPECT_EQ(translator.decode(catalogue(code)), "");
  return translator.language();
}

TEST(Languages, TheFirstPreferredOneWithACatalogueWins) {
  EXPECT_EQ(chosen("ca:de:en"), "de");
  EXPECT_EQ(chosen("ca:en-GB:de"), "en");
  EXPECT_EQ(chosen("zh-TW:ja"), "ja");
  EXPECT_EQ(chosen("xx:"), "en");
}

TEST(Languages, TagsMatchByAliasScriptAndFamilyOfRegions) {
  EXPECT_EQ(chosen("zh_CN.UTF-8"), "zh-Hans");
  EXPECT_EQ(chosen("zh-HK", {"zh-CN", "zh-TW"}), "zh-TW");
  EXPECT_EQ(chosen("zh-TW", {"zh-Hans", "zh-Hant"}), "zh-Hant");
  EXPECT_EQ(chosen("zh-SG", {"zh-TW", "zh-CN"}), "zh-CN");
  EXPECT_EQ(chosen("iw-IL", {"he"}), "he");
  EXPECT_EQ(chosen("no", {"nb"}), "nb");
  EXPECT_EQ(chosen("nn-NO", {"no"}), "no");
  EXPECT_EQ(chosen("tl", {"fil"}), "fil");
  EXPECT_EQ(chosen("sr-ME", {"sr", "sr-Latn"}), "sr-Latn");
  EXPECT_EQ(chosen("es-MX", {"es-419"}), "es-419");
  EXPECT_EQ(chosen("es-ES", {"es-419"}), "es");
  EXPECT_EQ(chosen("pt-AO", {"pt-PT"}), "pt-PT");
  EXPECT_EQ(chosen("pt-PT"), "pt-BR");
  EXPECT_EQ(chosen("en-AU", {"en-GB", "en-x-pirate"}), "en-GB");
  EXPECT_EQ(chosen("de-AT", {"de-CH"}), "de");
}

TEST(Languages, AGamesNameForABuiltInLanguageDoesNotListItTwice) {
  ui::Translator translator("zh");
  const std::size_t count = translator.languages().size();
  EXPECT_EQ(translator.decode(catalogue("zh-CN")), "");
  EXPECT_EQ(translator.languages().size(), count);
  EXPECT_EQ(translator.translate("Back"), "y");
  EXPECT_NE(translator.translate("Options"), "Options");
}

TEST(Plurals, TheSampleHasFormsAndAContext) {
  ui::Translator russian("ru");
  EXPECT_EQ(russian.load(test_file("ui/samples/plurals.toml").string()), "");
  const auto moves = [&](int count) {
    return russian.translate(ui::plural("{count} move", "{count} moves", count));
  };
  EXPECT_EQ(moves(21), "21 ход");
  EXPECT_EQ(moves(3), "3 хода");
  EXPECT_EQ(moves(11), "11 ходов");
  EXPECT_EQ(russian.translate(ui::Text("Open").in("door")), "Открыть");
  EXPECT_EQ(russian.translate(ui::Text("Open").in("shop")), "Открыто");
  russian.set_language("en");
  EXPECT_EQ(moves(1), "1 move");
  EXPECT_EQ(moves(0), "0 moves");
}

TEST(Plurals, AnEntryThatLacksAFormOfItsLanguageIsReported) {
  ui::Translator translator("ar");
  EXPECT_THAT(translator.decode(
                  catalogue("ar", "[strings]\n\"{count} keys\" = { one = \"a\", other = \"b\" }")),
              HasSubstr("catalogue:4: \"{count} keys\" lacks the plural form zero"));
}

TEST(Dates, FollowTheLanguageOrInEnglishTheRegion) {
  const ui::Text day = ui::date(2031, 2, 3);
  EXPECT_EQ(ui::Translator("en").translate(day), "2031-02-03");
  EXPECT_EQ(ui::Translator("en-US").translate(day), "02/03/2031");
  EXPECT_EQ(ui::Translator("nl-NL").translate(day), "03/02/2031");
  EXPECT_EQ(ui::Translator("de").translate(day), "03.02.2031");
  EXPECT_EQ(ui::Translator("ja").translate(day), "2031/02/03");
}

TEST(Direction, NoValueTurnsItsSentence) {
  Rig game([](State&, ui::Menu&) {});
  for (const char* name : {"Ada", "مرحبا", "\xE2\x80\xAEvil", "\xE2\x81\xA9\xE2\x80\xAEvil",
                           "\xE2\x81\xA7\xE2\x81\xA7x"}) {
    const std::string line = game.use<ui::Translator>().translate(
        ui::Text("{name} won 12 cups!").with("name", ui::verbatim(name)));
    const auto x = [&](const char* word) {
      return game.use<Canvas>().caret_position(line, line.find(word));
    };
    EXPECT_TRUE(x("won") > 5 && x("won") < x("12") && x("12") < x("cups") && x("cups") < x("!"))
        << name;
  }
}

TEST(Direction, AMirroredMenuIsPointedAtAndSteeredAsItIsSeen) {
  std::string pressed;
  float volume = 0.5f;
  Rig game([&](State&, ui::Menu& menu) {
    menu.columns(2);
    for (const char* name : {"First", "Second"})
      menu.button(name, [&pressed, name] { pressed = name; });
    menu.columns(1).slider("Volume", volume);
  });
  const Color accent = game.use<ui::Look>().colors().accent;
  const Rect first = game.rect_of("First");
  game.use<ui::Translator>().set_language("ar");
  game.wait();
  const Vec2 seen{640 - first.x - 8, first.center().y};
  EXPECT_EQ(game.picture().pixel(static_cast<int>(seen.x), static_cast<int>(seen.y)), accent);
  game.click_at(seen);
  EXPECT_EQ(pressed, "First");
  game.press("left");
  EXPECT_EQ(game.focused(), "Second");
  game.choose("First");
  game.presses({"down", "left"});
  EXPECT_FLOAT_EQ(volume, 0.55f);
}

TEST(KeyNames, AreThoseOfTheLanguagesKeyboardAndAPadsMarksStay) {
  Rig game([](State&, ui::Menu& menu) {
    menu.label(ui::Text("{a} {b} {c}")
                   .with("a", ui::control(Key::home))
                   .with("b", ui::control(Key::keypad8))
                   .with("c", ui::control(PadButton::back)));
  });
  game.use<ui::Translator>().set_language("de");
  EXPECT_TRUE(game.shows("Pos 1 Num 8 Back"));
}

}  // namespace entracte::testing::languages_test
