#include <fstream>

#include "graphics/rig.hpp"
#include "support/paths.hpp"

namespace entracte::testing::images_test {

using colors::white;
using ::testing::HasSubstr;

TEST(Images, AreStretchedCutFlippedTintedAndTurned) {
  Rig rig;
  const Image picture = quarters();
  const Image image = rig.frame([&](Canvas& c) {
    c.draw_image(picture, {0, 0, 40, 40}, {.smooth = false});
    c.draw_image(picture, {40, 0, 40, 40}, {.smooth = false, .flip_x = true});
    c.draw_image(picture, {80, 0, 40, 40}, {.source = {1, 1, 1, 1}, .tint = red, .smooth = false});
    c.draw_image_at(picture, {0, 60});
    c.translate({200, 0});
    c.rotate(detail::half_turn / 2);
    c.draw_image(picture, {0, 0, 40, 40}, {.smooth = false});
  });
  EXPECT_EQ(image.pixel(19, 19), red);
  EXPECT_EQ(image.pixel(19, 20), blue);
  EXPECT_EQ(image.pixel(45, 5), green);
  EXPECT_EQ(image.pixel(100, 20), red);
  EXPECT_EQ(image.pixel(1, 60), green);
  EXPECT_EQ(image.pixel(195, 5), red);
  EXPECT_EQ(image.pixel(195, 35), green);
  EXPECT_EQ(image.pixel(165, 5), blue);
}

TEST(Images, HaveNoDarkFringeWhereSmoothingMeetsTransparency) {
  Rig rig;
  Image sprite(5, 5);
  sprite.edit()[12] = white;
  const Image image = rig.frame([&](Canvas& c) {
    c.clear(white);
    c.draw_image(sprite, {0, 0, 100, 100});
  });
  for (int y = 0; y < 100; y += 3) {
    for (int x = 0; x < 100; x += 3)
      ASSERT_THAT(image.pixel(x, y), IsNear(white, 3)) << x << ' ' << y;
  }
  EXPECT_EQ(sprite.pixel(1, 2), colors::transparent);
}

TEST(Images, AreUploadedOnlyWhenTheyChangeEvenWithinAFrame) {
  Rig rig;
  Image picture(1, 1, red);
  const Image copy = picture;
  const Image image = rig.frame([&](Canvas& c) {
    for (const Color color : {green, blue}) {
      picture.edit()[0] = color;
      c.draw_image(picture, {0, 0, 10, 10});
      c.translate({10, 0});
    }
  });
  EXPECT_EQ(image.pixel(5, 5), green);
  EXPECT_EQ(image.pixel(15, 5), blue);
  EXPECT_EQ(copy.pixel(0, 0), red);
  rig.run_frame([&](Canvas& c) { c.draw_image(picture, c.bounds()); });
  EXPECT_EQ(rig.canvas().stats().images_uploaded, 0);
}

TEST(Images, ALargeSkewedMeshIsDrawnWhole) {
  Rig rig(1280, 720);
  const Image picture(1280, 720, white);
  const std::array<Vertex, 4> corners{
      {{{100, 0}, {0, 0}}, {{1280, 0}, {1, 0}}, {{1180, 720}, {1, 1}}, {{0, 720}, {0, 1}}}};
  const Image image =
      rig.frame([&](Canvas& c) { c.draw_mesh(picture, corners, detail::quad_indices); });
  EXPECT_NEAR(ink(image), 1180 * 720, 400);
  EXPECT_THROW(rig.canvas().draw_mesh(picture, corners, std::array{0, 1, 4}), std::out_of_range);
}

TEST(Images, ATileOfASheetShowsNothingOfItsNeighbours) {
  Image sheet(120, 120, red);
  for (std::size_t y = 40; y < 80; ++y)
    std::ranges::fill(sheet.edit().subspan(y * 120 + 40, 40), green);
  Rig rig;
  for (const float angle : {0.0f, 0.2f}) {
    const Image image = rig.frame([&](Canvas& c) {
      c.rotate(angle);
      c.draw_image(sheet, {30.3f, 5.6f, 130, 55}, {.source = {40, 40, 40, 40}});
    });
    EXPECT_GT(ink(image), 6000) << angle;
    EXPECT_EQ(std::ranges::count_if(image.pixels(), [](Color c) { return c.r > 2; }), 0) << angle;
  }
}

TEST(Images, CanBeTurnedHoweverWideOrEnlargedTheyAre) {
  Rig rig(1280, 720);
  const Image strip(Image::max_side, 64, white);
  for (const float zoom : {1.0f, 12.0f, 400.0f}) {
    const Image image = rig.frame([&](Canvas& c) {
      c.translate(c.bounds().center());
      c.rotate(0.01f);
      c.draw_image(strip, {800 - 16'000 * zoom, -400 * zoom, 16'000 * zoom, 800 * zoom});
    });
    EXPECT_EQ(ink(image), 1280 * 720) << zoom;
  }
}

TEST(Images, OneFarCornerDoesNotMultiplyTheCostOfAMesh) {
  Rig rig;
  const std::array<Vertex, 4> corners{{{{0, 0}}, {{9, 0}}, {{0, 9}}, {{1e6f, 1e6f}}}};
  std::vector<int> indices{1, 2, 3};
  for (int i = 0; i < 100; ++i) indices.insert(indices.end(), {0, 1, 2});
  const Image image = rig.frame([&](Canvas& c) { c.draw_mesh({}, corners, indices); });
  EXPECT_EQ(image.pixel(80, 80), white);
  EXPECT_LT(rig.canvas().stats().vertices, 400);
}

TEST(Images, SurviveBeingSavedAndLoaded) {
  const ScratchDir folder;
  const std::string path = folder.path().string() + "/Zoë 游戏.png";
  Image picture = quarters();
  picture.edit()[3].a = 77;
  ASSERT_EQ(picture.save_png(path), "");
  EXPECT_EQ(Image::load(path), picture);
  EXPECT_THAT(picture.save_png(path + "/x.png"), HasSubstr("cannot write the image"));
}

TEST(Images, JpegLoads) {
  const Image image = Image::load(test_file("graphics/orange.jpg").string());
  EXPECT_EQ(image.size(), (Vec2{16, 8}));
  EXPECT_THAT(image.pixel(8, 4), IsNear(rgb(0xff8000), 4));
}

TEST(Images, ABadFileGivesAnErrorWithItsNameAndTheCause) {
  const ScratchDir folder;
  const std::string path = (folder / "picture.png").string();
  const auto error = [&] { return std::string(Image::load(path).error()); };
  EXPECT_THAT(error(), HasSubstr(path));
  std::ofstream(path) << "GIF89a";
  EXPECT_THAT(error(), HasSubstr("neither a PNG nor a JPEG"));
  ASSERT_EQ(Image(64, 64, red).save_png(path), "");
  std::filesystem::resize_file(path, 60);
  EXPECT_THAT(error(), HasSubstr("damaged"));
  EXPECT_THAT(std::string(Image(20'000, 1).error()), HasSubstr("at most 16384"));

  Rig rig;
  const Image missing = Image::load(path);
  ::testing::internal::CaptureStderr();
  for (int i = 0; i < 2; ++i) rig.run_frame([&](Canvas& c) { c.draw_image(missing, c.bounds()); });
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "entracte: " + error() + "\n");
}

}  // namespace entracte::testing::images_test
