#include <cmath>
#include <fstream>

#include "graphics/graphics.hpp"
#include "rig.hpp"
#include "support/paths.hpp"

namespace entracte::embedded {
std::string_view catalogue_de();
std::string_view catalogue_ja();
}  // namespace entracte::embedded

namespace entracte::testing::files {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string sample(const char* name) { return test_file("ui/samples").append(name).string(); }

double contrast(Color a, Color b) {
  const auto luminance = [](Color color) {
    const auto linear = [](double v) {
      return v <= 10 ? v / 255 / 12.92 : std::pow((v / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b) + 0.05;
  };
  return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

TEST(Theme, AllTextHasContrastOnEveryGround) {
  for (const ui::Theme& theme : {ui::Theme::midnight(), ui::Theme::paper()}) {
    for (const auto& [p, least] : {std::pair{theme.colors, 4.5}, {theme.high_contrast, 7.0}}) {
      for (const Color ground : {p.background, p.background_end, p.surface, p.control}) {
        for (const Color ink : {p.text, p.muted, p.accent, p.danger}) {
          EXPECT_GE(contrast(ink, ground), least);
        }
      }
      EXPECT_GE(contrast(p.on_accent, p.accent), least);
    }
    const ui::Sounds& s = theme.sounds;
    EXPECT_TRUE(s.move && s.adjust && s.confirm && s.back && s.deny);
  }
}

TEST(Theme, TheSampleLoadsOnTopOfItsBase) {
  ui::Theme theme = ui::Theme::midnight();
  EXPECT_EQ(theme.load(sample("theme.toml")), "");
  EXPECT_EQ(theme.colors.accent, rgb(0x1F6F54));
  EXPECT_EQ(theme.colors.background_end, rgb(0xF4F1E8));
  EXPECT_EQ(theme.colors.text, ui::Theme::paper().colors.text);
  EXPECT_EQ(theme.high_contrast.accent, rgb(0x00402A));
  EXPECT_EQ(theme.radius, 4.5f);
  EXPECT_FALSE(theme.sounds.move);
  EXPECT_TRUE(theme.sounds.confirm);
}

TEST(Theme, EachBadValueIsNamedWithItsLineAndTheOthersCount) {
  ui::Theme theme = ui::Theme::midnight();
  const std::string faults = theme.decode(
      "\xEF\xBB\xBFversion = 1\r\nradius = nan\r\n[Colors]\r\nText = \"#F00\"\r\nacent = "
      "\"#000\"\r\n"
      "muted = \"grey\"\r\n[fonts]\r\nregular = \"none.ttf\"\r\n[sounds]\r\ndeny = "
      "\"none.wav\"\r\n",
      "art/t.toml");
  EXPECT_THAT(faults,
              AllOf(HasSubstr("t.toml:2: radius"), HasSubstr("t.toml:5: unknown key \"acent\""),
                    HasSubstr("t.toml:6: muted"), HasSubstr("t.toml:8: "), HasSubstr("none.ttf"),
                    HasSubstr("t.toml:10: ")));
  EXPECT_EQ(theme.colors.text, rgb(0xFF0000));
  EXPECT_EQ(theme.colors.muted, ui::Theme::midnight().colors.muted);
  EXPECT_TRUE(theme.sounds.deny);
}

TEST(Theme, AFileOfAnotherVersionOrNoneChangesNothing) {
  ui::Theme theme = ui::Theme::midnight();
  EXPECT_THAT(theme.decode("version = 2\nradius = 0"), HasSubstr("theme:1: "));
  EXPECT_THAT(theme.decode("radius = 0"), HasSubstr("version = 1"));
  EXPECT_THAT(theme.load("no/such.toml"), HasSubstr("no/such.toml"));
  EXPECT_EQ(theme.radius, ui::Theme::midnight().radius);
}

TEST(Translator, TheBuiltInCataloguesAreSoundAndSayWhoMadeThem) {
  for (const std::string_view file : {embedded::catalogue_de(), embedded::catalogue_ja()}) {
    EXPECT_EQ(ui::Translator().decode(file), "");
    EXPECT_THAT(std::string(file), HasSubstr("model-translated"));
  }
}

TEST(Translator, SpeaksTheNearestLanguageToTheSystems) {
  EXPECT_EQ(ui::Translator("de_AT.UTF-8").translate("Back"), "Zurück");
  EXPECT_EQ(ui::Translator("C").language(), "en");
  ui::Translator translator("fr-CA");
  EXPECT_EQ(translator.language(), "fr");
  EXPECT_EQ(translator.load(sample("catalogue.toml")), "");
  EXPECT_EQ(translator.translate(ui::Text("Camp {number}").with("number", 3)), "Camp nº 3");
  translator.set_language("JA");
  EXPECT_EQ(translator.translate("Back"), "戻る");
  translator.set_language("xx");
  EXPECT_EQ(translator.language(), "fr");
}

TEST(Translator, AGamesStringsWinAndARegionFallsBackOnItsLanguage) {
  ui::Translator translator;
  EXPECT_EQ(translator.decode("version = 1\nlanguage = 'de'\n[strings]\nBack = 'Raus'"), "");
  EXPECT_EQ(translator.decode("version = 1\nlanguage = 'de_ch'\n[strings]\nDone = 'Guet'"), "");
  translator.set_language("de-CH");
  EXPECT_EQ(translator.translate("Done"), "Guet");
  EXPECT_EQ(translator.translate("Back"), "Raus");
  EXPECT_EQ(translator.translate("Cancel"), "Abbrechen");
  EXPECT_EQ(translator.translate("Unheard of"), "Unheard of");
}

TEST(Translator, APlayersTextIsNeverTranslatedOrExpanded) {
  const ui::Translator translator("de");
  const ui::Text text = ui::Text("{a} {b} {c} {").with("a", ui::verbatim("{b}")).with("b", "Back");
  EXPECT_EQ(translator.translate(text), "{b} Zurück {c} {");
  EXPECT_EQ(translator.translate(ui::verbatim("Back")), "Back");
}

TEST(Translator, AnEntryWithTheWrongPlaceholdersIsLeftOut) {
  ui::Translator translator("fr");
  const std::string faults = translator.decode(
      "version = 1\nlanguage = 'fr'\n[strings]\n'A {x}' = 'B {y}'\n'C {x}' = 'D'\nE = 5\nF = 'G'",
      "fr.toml");
  EXPECT_THAT(faults, AllOf(HasSubstr("fr.toml:4: "), HasSubstr("{y}"), HasSubstr("fr.toml:5: "),
                            HasSubstr("fr.toml:6: ")));
  EXPECT_EQ(translator.translate("A {x}"), "A {x}");
  EXPECT_EQ(translator.translate("F"), "G");
  EXPECT_THAT(translator.decode("version = 1\nlanguage = 'French'"),
              HasSubstr(":2: it needs a language"));
}

TEST(Translator, TakesALanguageWithAnExtension) {
  ui::Translator translator("en");
  EXPECT_EQ(translator.decode("version = 1\nlanguage = 'en-X-Pirate-Ar'\n[strings]\nYes = 'Aye'"),
            "");
  translator.set_language("en-x-pirate-ar");
  EXPECT_EQ(translator.language(), "en-x-pirate-ar");
  EXPECT_EQ(translator.translate("Yes"), "Aye");
  EXPECT_THAT(translator.decode("version = 1\nlanguage = 'en-x'"), HasSubstr("needs a language"));
}

TEST(Preferences, LanguageAndAccessibilityApplyAtOnceAndAreKept) {
  const ScratchDir folder;
  const Build build = [](State&, ui::Menu& menu) { menu.button("Cancel", {}); };
  const ui::Accessibility needs{1.5f, true, true};
  {
    Rig game(build, 640, 360, {.data_dir = folder.path().string()});
    const float before = game.rect_of("Cancel").h;
    game.use<ui::Translator>().set_language("ja");
    game.use<ui::Look>().set_accessibility(needs);
    EXPECT_TRUE(game.shows("キャンセル"));
    EXPECT_GT(game.rect_of("Cancel").h, before);
  }
  Rig game(build, 640, 360, {.data_dir = folder.path().string()});
  EXPECT_EQ(game.use<ui::Translator>().language(), "ja");
  EXPECT_EQ(game.use<ui::Look>().accessibility(), needs);
  EXPECT_TRUE(detail::Graphics::of(game.use<Canvas>()).reduced_motion);
}

TEST(Preferences, AnUnknownLanguageInTheSettingsIsWarnedOf) {
  const auto warnings_for = [](const std::string& code) {
    const ScratchDir folder;
    std::ofstream(folder / "settings.toml") << "# Mine\nlanguage = '" << code << "'\n";
    ::testing::internal::CaptureStderr();
    {
      Rig game([](State&, ui::Menu& menu) { menu.button("Cancel", {}); }, 640, 360,
               {.data_dir = folder.path().string()});
      game.wait(2);
    }
    return ::testing::internal::GetCapturedStderr();
  };
  for (const std::string code : {"xx", "German"}) {
    EXPECT_THAT(warnings_for(code),
                AllOf(HasSubstr("settings.toml:2: language is"), HasSubstr(code),
                      HasSubstr(R"(one of "en", "de", "ja")")));
  }
  for (const char* code : {"", "ja", "DE_at"}) EXPECT_EQ(warnings_for(code), "");
}

TEST(Preferences, AGameCanLoadItsOwnThemeAndLanguage) {
  Rig game([](State&, ui::Menu& menu) { menu.button("Hire a guide", {}); });
  Stack& stack = game.stack();
  const std::string theme_file = sample("theme.toml");
  const std::string catalogue_file = sample("catalogue.toml");

  ui::Theme theme = ui::Theme::midnight();
  std::string faults = theme.load(theme_file);
  theme.radius = 0;
  stack.use<ui::Look>().set_theme(theme);

  faults += stack.use<ui::Translator>().load(catalogue_file);
  stack.use<ui::Translator>().set_language("fr");

  EXPECT_EQ(faults, "");
  EXPECT_EQ(game.use<ui::Look>().colors().accent, rgb(0x1F6F54));
  EXPECT_TRUE(game.shows("Engager un guide"));
}

}  // namespace
}  // namespace entracte::testing::files
