#include <set>

#include "rig.hpp"

namespace entracte::testing::skins_test {

using ::testing::HasSubstr;

constexpr Color red = rgb(0xFF0000);
constexpr Color green = rgb(0x00FF00);
constexpr Color blue = rgb(0x0000FF);

int count_of(const Image& picture, Color color) {
  return static_cast<int>(std::ranges::count(picture.pixels(), color));
}

void dress(Driver& game, const ui::Pictures& pictures) {
  ui::Theme theme = ui::Theme::midnight();
  theme.pictures = pictures;
  theme.pictures.smooth = false;
  game.use<ui::Look>().set_theme(theme);
  game.wait(20);
}

TEST(Skins, AButtonHasAPictureForEachOfItsStates) {
  Rig game([](State&, ui::Menu& menu) {
    for (const char* name : {"One", "Two"}) menu.button(name, [] {});
    menu.button("Three", [] {}).lock();
  });
  const auto slice = [](Color color) { return ui::NineSlice{Image(3, 3, color), 1}; };
  dress(game, {.button = slice(red),
               .button_focused = slice(green),
               .button_pressed = slice(colors::white),
               .button_disabled = slice(blue)});
  const auto face_of = [&](const char* name) {
    const Rect box = game.rect_of(name);
    return game.picture().pixel(static_cast<int>(box.right()) - 9,
                                static_cast<int>(box.center().y));
  };
  EXPECT_EQ(face_of("One"), green);
  EXPECT_EQ(face_of("Two"), red);
  EXPECT_EQ(face_of("Three"), blue);
  game.send(MouseDown{game.rect_of("One").center()});
  EXPECT_EQ(face_of("One"), colors::white);
  game.use<ui::Look>().set_accessibility({.high_contrast = true});
  EXPECT_NE(face_of("Two"), red);
}

TEST(Skins, ANineSlicesCornersKeepTheirSize) {
  Rig game([](State&, ui::Menu& menu) { menu.panel("Heading").button("One", [] {}); });
  Image panel(5, 5, blue);
  for (const int corner : {0, 4, 20, 24}) panel.edit()[corner] = red;
  dress(game, {.panel = {panel, 1}, .scale = 3});
  EXPECT_EQ(count_of(game.picture(), red), 4 * 3 * 3);
}

TEST(Skins, TheLogoTheBackgroundTheMarkerAndTheCursorAreDrawn) {
  Rig game([](State&, ui::Menu& menu) { menu.title("Name").button("One", [] {}); });
  dress(game, {.logo = Image(50, 20, red),
               .background = Image(4, 4, colors::white),
               .focus_marker = Image(6, 6, green),
               .cursor = Image(4, 4, blue),
               .cursor_hotspot = {1, 1}});
  EXPECT_FALSE(game.shows("Name"));
  EXPECT_EQ(count_of(game.picture(), red), 50 * 20);
  EXPECT_EQ(count_of(game.picture(), green), 6 * 6);
  EXPECT_EQ(count_of(game.picture(), blue), 0);
  game.send(MouseMove{{500, 100}, {20, 20}});
  EXPECT_EQ(game.picture().pixel(499, 99), blue);
  game.menu().page();
  EXPECT_EQ(game.picture().pixel(5, 200), colors::white);
}

TEST(Skins, AThemeFileNamesPicturesAndReportsWhatIsWrong) {
  const ScratchDir folder;
  ASSERT_EQ(Image(9, 9, red).save_png((folder / "box.png").string()), "");
  std::filesystem::copy(test_file("ui/samples/skin.toml"), folder.path());
  ui::Theme theme;
  EXPECT_EQ(theme.load((folder / "skin.toml").string()), "");
  EXPECT_EQ(theme.font.dots_per_em(), 10);
  EXPECT_EQ(theme.pictures.panel, (ui::NineSlice{Image(9, 9, red), 4}));
  EXPECT_EQ(theme.pictures.button.border, 3);
  EXPECT_FALSE(theme.pictures.background || theme.centered_title);
  EXPECT_EQ(theme.pictures.cursor_hotspot, (Vec2{2, 0}));
  EXPECT_TRUE(theme.pictures.controls.at("playstation.south") &&
              theme.pictures.controls.at("space"));

  const std::string faults = theme.decode(
      "version = 1\n[pictures]\nlogo = \"gone.png\"\npanel = {border = 5}\n[controls]\nspase = "
      "\"\"");
  for (const char* cause : {"theme:3: ", "gone.png", "theme:4: border must be a number from 0 to 4",
                            "theme:6: \"spase\" is not"}) {
    EXPECT_THAT(faults, HasSubstr(cause));
  }
}

TEST(ControlPictures, FollowTheDeviceInHandAndAThemeReplacesThem) {
  Rig game([](State&, ui::Menu& menu) {
    menu.label(ui::Text("Press {key} now").with("key", ui::control("jump")));
  });
  dress(game, {.controls = {{"j", Image(8, 8, red)},
                            {"pad.north", Image(8, 8, green)},
                            {"nintendo.north", Image(8, 8, blue)}}});
  EXPECT_TRUE(game.shows("Press J now"));
  EXPECT_GT(count_of(game.picture(), red), 200);
  game.press("pad.west");
  EXPECT_GT(count_of(game.picture(), green), 200);
  game.send(PadConnected{1, "Pro", PadStyle::nintendo});
  game.send(PadDown{PadButton::west, 1});
  EXPECT_TRUE(game.shows("Press X now"));
  EXPECT_GT(count_of(game.picture(), blue), 200);
}

TEST(PixelFonts, EveryDotIsASquareOfWholePixelsAtAnySizeOfWindow) {
  struct Letter : State {
    void on_draw(const Frame&) override {
      use<Canvas>().draw_text("L", {10.3f, 10.6f}, {.size = 30, .bold = true, .font = font});
    }
    Font font = ui::Theme::pixel().font;
  };
  Driver game(program<Letter>({.width = 160, .height = 90}));
  for (const auto& [width, dot] : {std::pair(160, 3), {213, 4}, {290, 5}, {480, 9}}) {
    game.resize(width, width);
    const Image picture = game.picture();
    EXPECT_EQ(count_of(picture, colors::white), 11 * dot * dot) << width;
    EXPECT_EQ(count_of(picture, colors::white) + count_of(picture, colors::black), width * width);
  }
}

TEST(PixelFonts, ASheetThatDoesNotFitSaysWhy) {
  EXPECT_THAT(std::string(Font::from_pixels(Image(16, 8), {"abc"}).error()),
              HasSubstr("more characters than its 2 cells"));
  EXPECT_THAT(std::string(Font::from_pixels(Image(16, 8), {"a", 0}).error()),
              HasSubstr("from 1 to 64"));
  EXPECT_THAT(std::string(Font::from_pixels({}, {"a"}).error()), HasSubstr("empty"));
}

}  // namespace entracte::testing::skins_test
