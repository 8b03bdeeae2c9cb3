// This program has the fonts that shipping would give it, and finds none on the system.

#include <gtest/gtest.h>

#include <entracte/input/utf8.hpp>
#include <entracte/kit.hpp>
#include <entracte/tools.hpp>

namespace entracte {
namespace {

struct Sign : State {
  Sign(std::string its_text, TextStyle its_style)
      : text(std::move(its_text)), style(std::move(its_style)) {}
  void on_draw(const Frame& /*frame*/) override { use<Canvas>().draw_text(text, {8, 48}, style); }

  std::string text;
  TextStyle style;
};

struct Lettering {
  Font font{};
  bool bold = false;
  std::string language = "en";
};

/// Too large to be hinted, so that only the outlines and their places count.
Image picture_of(const std::string& text, const Lettering& lettering = {}) {
  const TextStyle style{
      .size = 40, .valign = VAlign::baseline, .bold = lettering.bold, .font = lettering.font};
  Driver game(program<Sign>({.width = 640, .height = 72}, text, style));
  auto& translator = game.use<ui::Translator>();
  EXPECT_EQ(translator.load(asset_path("zh.toml")), "");
  translator.set_language(lettering.language);
  game.wait();
  return game.picture();
}

Font whole(const std::string& file, const std::string& bold_file = "") {
  Font font = Font::load(file, bold_file);
  EXPECT_EQ(font.error(), "");
  return font;
}

// Made from numbers, as this file's own characters are among those that are shipped.
std::string character(char32_t code) { return detail::encode_symbol(code); }

TEST(ShippedFonts, NamesLookAsInTheWholeBuiltInFont) {
  const std::string name = "AVATAR office -> 1/2 " + character(0x141) + character(0x416) +
                           character(0x3A9) + character(0x1EC7) + character(0x2026);
  const Font font = whole(WHOLE_FONT, WHOLE_BOLD);
  EXPECT_TRUE(picture_of(name) == picture_of(name, {.font = font}));
  EXPECT_TRUE(picture_of(name, {.bold = true}) == picture_of(name, {.font = font, .bold = true}));
}

TEST(ShippedFonts, HaveTheBuiltInCatalogues) {
  ui::Translator translator("ja");
  for (const char* english : {"Options", "Quit", "Resume"}) {
    const std::string text = translator.translate(english);
    ASSERT_NE(text, english);
    EXPECT_TRUE(picture_of(text) == picture_of(text, {.font = whole(WHOLE_CJK)})) << english;
  }
}

TEST(ShippedFonts, HaveTheTextOfTheSources) {
  EXPECT_TRUE(picture_of("鯨한") == picture_of("鯨한", {.font = whole(WHOLE_CJK)}));
}

TEST(ShippedFonts, ShapeTheScriptsOfCataloguesInUtf8AndUtf16) {
  for (const auto& [catalogue, script] : {std::pair{"ar", "Arabic"}, {"hi", "Devanagari"}}) {
    ui::Translator translator;
    ASSERT_EQ(translator.load(asset_path(catalogue + std::string(".toml"))), "");
    translator.set_language(catalogue);
    const std::string text = translator.translate("Play");
    const std::string word = text.substr(0, text.find(' '));
    ASSERT_NE(word, "Play");
    const Font font = whole(std::string(NOTO_FOLDER "/NotoSans") + script + "-Regular.ttf");
    EXPECT_TRUE(picture_of(word) == picture_of(word, {.font = font})) << script;
  }
}

TEST(ShippedFonts, HaveTheChineseFormsOfEscapedCharacters) {
  const std::string text = character(0x76F4) + character(0x9AA8);
  const Image chinese = picture_of(text, {.language = "zh-CN"});
  EXPECT_TRUE(chinese == picture_of(text, {.font = whole(WHOLE_CJK), .language = "zh-CN"}));
  EXPECT_FALSE(chinese == picture_of(text, {.language = "ja"}));
}

TEST(ShippedFonts, HaveAllKanaForNames) {
  const std::string text = character(0x3090) + character(0x30F1);
  EXPECT_TRUE(picture_of(text) == picture_of(text, {.font = whole(WHOLE_CJK)}));
}

TEST(ShippedFonts, LackWhatOnlyABinaryFileHolds) {
  const Image missing = picture_of(character(0x10FFFD));
  EXPECT_FALSE(missing == picture_of(""));
  EXPECT_TRUE(picture_of(character(0x732B)) == missing);
}

}  // namespace
}  // namespace entracte
