#include <limits>
#include <random>

#include "graphics/rig.hpp"
#include "graphics/sprite_shapes.hpp"

namespace entracte::testing::canvas_test {

using colors::black;
using colors::white;
constexpr double pi = std::numbers::pi;

TEST(Canvas, RectanglesAreSharpAndTileWithoutSeams) {
  Rig rig;
  const Image image = rig.frame([](Canvas& c) {
    for (int i = 0; i < 10; ++i)
      c.fill_rect({10.3f + 7.7f * static_cast<float>(i), 20, 7.7f, 30}, white);
  });
  EXPECT_EQ(ink_bounds(image), (Rect{10, 20, 77, 30}));
  EXPECT_EQ(ink(image), 77 * 30);
}

TEST(Canvas, ShapesCoverTheirAreaAndHaveSmoothEdges) {
  struct Case {
    const char* name;
    double area;
    Draw draw;
  };
  const std::vector<Vec2> square{{20.5f, 20}, {80.5f, 20}, {80.5f, 80}, {20.5f, 80}};
  const Case cases[] = {
      {"circle", pi * 40 * 40, [](Canvas& c) { c.fill_circle({100.3f, 50}, 40, white); }},
      {"small circle", pi * 25, [](Canvas& c) { c.fill_circle({100.3f, 50}, 5, white); }},
      {"ring", pi * (1600 - 1296), [](Canvas& c) { c.stroke_circle({100, 50}, 40, white, 4); }},
      {"rounded", 6000 - (4 - pi) * 400,
       [](Canvas& c) { c.fill_rounded_rect({10, 10, 100, 60}, 20, white); }},
      {"rounded outline", 2 * (160 + 2 * pi * 19),
       [](Canvas& c) { c.stroke_rounded_rect({10, 10, 100, 60}, 20, white, 2); }},
      {"line", 100 * 4 + pi * 4, [](Canvas& c) { c.draw_line({10, 10}, {90, 70}, white, 4); }},
      {"hairline", 50, [](Canvas& c) { c.draw_line({10, 10}, {90, 70}, white, 0.5f); }},
      {"triangle", 3000, [](Canvas& c) { c.fill_polygon({{10, 10}, {110, 10}, {40, 70}}, white); }},
      {"concave", 1600,
       [](Canvas& c) { c.fill_polygon({{10, 10}, {90, 50}, {10, 90}, {50, 50}}, white); }},
      {"closed line", 240 * 6 - (4 - pi) * 9,
       [&](Canvas& c) { c.stroke_polygon(square, white, 6); }},
      {"turned", 1600,
       [](Canvas& c) {
         c.translate({100, 50});
         c.rotate(0.4f);
         c.fill_rect({-20, -20, 40, 40}, white);
       }},
  };
  Rig rig;
  for (const Case& shape : cases) {
    const Image image = rig.frame(shape.draw);
    EXPECT_NEAR(ink(image), shape.area, shape.area * 0.02 + 1) << shape.name;
    EXPECT_GT(partly_covered(image), 15) << shape.name;
  }
}

/// The share of a pixel that a rounded box covers, going by the distance to its edge.
float covered(Vec2 pixel, Rect box, float radius) {
  const Vec2 off = pixel + Vec2{0.5f, 0.5f} - box.center();
  radius = std::clamp(radius, 0.0f, std::min(box.w, box.h) / 2);
  const Vec2 out{std::abs(off.x) - box.w / 2 + radius, std::abs(off.y) - box.h / 2 + radius};
  const float distance = out.x > 0 && out.y > 0 ? std::hypot(out.x, out.y) : std::max(out.x, out.y);
  return std::clamp(radius - distance + 0.5f, 0.0f, 1.0f);
}

TEST(Canvas, ARoundedRectangleHasNoSeamsOrOverlapsAtAnySize) {
  Rig rig(70, 50);
  for (const Rect box : {Rect{5, 5, 60, 40}, {5, 5, 61, 35}, {5, 5, 35, 35}, {-9, 30, 50, 50}}) {
    for (const auto& shape :
         {Vec2{2, 0}, {9.3f, 0}, {99, 0}, {2, 5}, {9.3f, 1}, {99, 1}, {99, 5}}) {
      const float radius = shape.x;
      const float width = shape.y;
      const Image image = rig.frame([&](Canvas& c) {
        width > 0 ? c.stroke_rounded_rect(box, radius, white.faded(0.5f), width)
                  : c.fill_rounded_rect(box, radius, white.faded(0.5f));
      });
      float worst = 0;
      for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
          const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
          const float hole = width > 0 ? covered(at, box.inset(width), radius - width) : 0;
          const float seen = static_cast<float>(image.pixel(x, y).g) / 128;
          worst = std::max(worst, std::abs(seen - (covered(at, box, radius) - hole)));
        }
      }
      EXPECT_LT(worst, 0.2f) << box.w << " x " << box.h << ", radius " << radius << ", width "
                             << width;
    }
  }
}

TEST(Canvas, AMarkLooksLikeItsLines) {
  Rig rig(40, 40);
  const std::array<Vec2, 3> points{{{10.3f, 8}, {22, 20.6f}, {10.3f, 33}}};
  const Image mark = rig.frame([&](Canvas& c) { detail::draw_mark(c, points, white, 3.2f); });
  const Image lines = rig.frame([&](Canvas& c) { c.draw_lines(points, white, 3.2f); });
  EXPECT_GT(ink(mark), 100);
  EXPECT_LT(difference(mark, lines), 1.5);
}

TEST(Canvas, TextDoesNotDependOnHowItWasDrawnBefore) {
  const auto text = [](Vec2 at, float size) {
    return [=](Canvas& c) { c.draw_text("Wavy\nlines", at, {.size = size}); };
  };
  const Draw last = text({10.5f, 10}, 16);
  const Image fresh = Rig().frame(last);
  Rig rig;
  for (const Draw& before : {Draw(text({10, 10}, 16)), Draw(text({40.5f, 3}, 16)),
                             Draw(text({10.5f, 10}, 16.1f)), Draw(text({10.5f, 10}, 30))}) {
    rig.run_frame(before);
    EXPECT_EQ(rig.frame(last), fresh);
  }
  rig.picture().lost();
  EXPECT_EQ(rig.frame(last), fresh);
}

TEST(Canvas, TranslucentLinesDoNotDarkenAtTheirJoints) {
  Rig rig;
  const Image image = rig.frame(
      [](Canvas& c) { c.draw_lines({{20, 20}, {100, 80}, {180, 20}}, white.faded(0.5f), 12); });
  EXPECT_EQ(image.pixel(100, 80), image.pixel(60, 50));
}

TEST(Canvas, GradientsRunFromOneColourToTheOther) {
  Rig rig;
  const Image down = rig.frame([](Canvas& c) { c.clear(vertical_gradient(red, blue)); });
  EXPECT_THAT(down.pixel(7, 0), IsNear(red, 3));
  EXPECT_THAT(down.pixel(150, 50), IsNear(mix(red, blue, 0.5f), 3));
  EXPECT_THAT(down.pixel(7, 99), IsNear(blue, 3));

  const Image out = rig.frame([](Canvas& c) {
    c.fill_rounded_rect({0, 0, 100, 100}, 10, horizontal_gradient(green, colors::transparent));
    c.fill_circle({150, 50}, 50, radial_gradient(white, black));
  });
  EXPECT_THAT(out.pixel(50, 50), IsNear(rgb(0x008000), 4));
  EXPECT_THAT(out.pixel(150, 50), IsNear(white, 10));
  EXPECT_THAT(out.pixel(150, 75), IsNear(rgb(0x808080), 6));
}

TEST(Canvas, GlowsAndShadowsFadeOut) {
  Rig rig;
  const Image image = rig.frame([](Canvas& c) {
    c.draw_shadow({20, 20, 60, 60}, 8, 10, white);
    c.draw_glow({150, 50}, 40, white);
  });
  EXPECT_EQ(image.pixel(50, 50), white);
  EXPECT_NEAR(image.pixel(20, 50).g, 128, 25);
  EXPECT_EQ(image.pixel(8, 50), black);
  EXPECT_GT(image.pixel(150, 50).g, 240);
  EXPECT_NEAR(image.pixel(170, 50).g, 64, 12);
  EXPECT_EQ(image.pixel(192, 50), black);
}

TEST(Canvas, ALargeTurnedShadowOrGlowIsDrawnWhole) {
  Rig rig(1920, 1080);
  const Draw draws[] = {[](Canvas& c) { c.draw_shadow({-900, -500, 1800, 1000}, 500, 500, white); },
                        [](Canvas& c) {
                          c.scale(2, 1);
                          c.draw_glow({}, 1000, white);
                        }};
  for (const Draw& draw : draws) {
    const auto turned_by = [&](float angle) {
      return rig.frame([&](Canvas& c) {
        // Large glyphs first, so that the sprite lies far from its texture's corner.
        c.draw_text("ABCDEFGHIJKLMNOPQRSTUVWXYZ", {}, {.size = 190, .max_width = 1900});
        c.clear(black);
        c.translate(c.bounds().center());
        c.rotate(angle);
        draw(c);
      });
    };
    EXPECT_LT(difference(turned_by(0.001f), turned_by(0)), 5);
  }
}

TEST(Canvas, SaveRestoresTransformClipOpacityAndBlend) {
  Rig rig;
  const Image image = rig.frame([](Canvas& c) {
    c.clear(blue);
    {
      auto saved = c.save();
      c.translate({100, 0});
      c.scale(2);
      c.clip({0, 0, 10, 10});
      c.fade(0.5f);
      c.set_blend(Blend::add);
      c.fill_rect({-100, -100, 500, 500}, red);
    }
    c.fill_rect({0, 0, 10, 10}, green);
  });
  EXPECT_THAT(image.pixel(119, 19), IsNear(rgb(0x8000ff), 2));
  EXPECT_EQ(image.pixel(120, 19), blue);
  EXPECT_EQ(image.pixel(99, 19), blue);
  EXPECT_EQ(image.pixel(9, 9), green);
}

TEST(Canvas, AClipCutsEveryKindOfDrawing) {
  const Image picture = quarters();
  const Draw draws[] = {
      [](Canvas& c) { c.fill_circle({100, 50}, 90, white); },
      [](Canvas& c) { c.draw_glow({100, 50}, 90, white); },
      [](Canvas& c) { c.draw_text("M", {70, -20}, {.size = 110, .bold = true}); },
      [&](Canvas& c) { c.draw_image(picture, {0, 0, 200, 100}); },
      [&](Canvas& c) {
        c.rotate(0.1f);
        c.draw_image(picture, {0, 0, 200, 100});
      },
  };
  Rig rig;
  const Rect clip{75, 30, 50, 40};
  for (const Draw& draw : draws) {
    const Rect inked = ink_bounds(rig.frame([&](Canvas& c) {
      c.clip(clip);
      draw(c);
    }));
    EXPECT_FALSE(inked.empty());
    EXPECT_EQ(inked.intersection(clip), inked);
  }
}

TEST(Canvas, AClipUnderARotationCutsToTheRotatedRectangle) {
  const Image picture(50, 25, white);
  const Draw draws[] = {
      [](Canvas& c) { c.clear(white); },
      [](Canvas& c) { c.fill_circle({100, 50}, 90, white); },
      [](Canvas& c) { c.fill_rect(c.bounds(), radial_gradient(white, rgb(0xfefefe))); },
      [](Canvas& c) { c.draw_text("M", {40, -25}, {.size = 130, .bold = true}); },
      [&](Canvas& c) { c.draw_image(picture, {0, 0, 200, 100}); },
      [&](Canvas& c) {
        c.rotate(0.1f);
        c.draw_image(picture, {-50, -50, 300, 200});
      },
  };
  Rig rig;
  for (const Draw& draw : draws) {
    const Image whole = rig.frame(draw);
    for (const float mirror : {1.0f, -1.0f}) {
      const Image image = rig.frame([&](Canvas& c) {
        c.translate({100, 50});
        c.scale(mirror, 1);
        c.rotate(0.5f);
        c.clip({-40, -15, 80, 30});
        c.rotate(-1.0f);
        c.clip({-20, -100, 200, 200});
        c.rotate(0.5f);
        c.scale(mirror, 1);
        c.translate({-100, -50});
        draw(c);
      });
      int wrong = 0;
      for (int i = 0; i < 200 * 100; ++i) {
        const int column = i % 200;
        const int row = i / 200;
        const double x = mirror * (column - 99.5);
        const double y = row - 49.5;
        const double depth = std::min({40 - std::abs(x * std::cos(0.5) + y * std::sin(0.5)),
                                       15 - std::abs(y * std::cos(0.5) - x * std::sin(0.5)),
                                       20 + x * std::cos(0.5) - y * std::sin(0.5)});
        const int wanted = depth > 0 ? whole.pixel(column, row).g : 0;
        if (std::abs(depth) > 1 && std::abs(image.pixel(column, row).g - wanted) > 8) ++wrong;
      }
      EXPECT_EQ(wrong, 0) << &draw - draws << ' ' << mirror;
      EXPECT_GT(ink(image), 200) << &draw - draws;
    }
  }
}

TEST(Canvas, OneStatesTransformDoesNotReachTheNext) {
  Rig rig;
  rig.stack().push<Drawn>([](Canvas& c) { c.translate({50, 50}); });
  rig.stack().push<Drawn>([](Canvas& c) { c.fill_rect({0, 0, 5, 5}, white); }, layer::modal);
  EXPECT_EQ(ink_bounds(rig.frame()), (Rect{0, 0, 5, 5}));
}

TEST(Canvas, AClickHitsWhatIsDrawnThereInADenseLetterboxedWindow) {
  Rig rig(320, 180);
  if (!rig.resizes()) GTEST_SKIP() << "this screen keeps its first size";
  rig.resize(640, 500);
  const Image image = rig.frame([](Canvas& c) { c.fill_rect({100, 50, 20, 10}, white); });
  EXPECT_EQ(ink_bounds(image), (Rect{200, 170, 40, 20}));
  EXPECT_EQ(rig.picture().to_logical({200, 170}), (Vec2{100, 50}));
  EXPECT_EQ(rig.picture().to_pixels({120, 60}), (Vec2{240, 190}));
  EXPECT_EQ(rig.canvas().pixel_scale(), 2);
  EXPECT_EQ(ink_bounds(rig.frame([](Canvas& c) { c.fill_circle({}, 9000, white); })),
            (Rect{0, 70, 640, 360}));
}

TEST(Viewport, PixelExactScalesByWholeNumbersWhileTheWindowIsLargeEnough) {
  using detail::PixelRect;
  using detail::Viewport;
  EXPECT_EQ(Viewport::fit({320, 180}, {1000, 700}, true).area, (PixelRect{20, 80, 960, 540}));
  EXPECT_EQ(Viewport::fit({320, 180}, {1000, 700}, false).area, (PixelRect{0, 69, 1000, 562}));
  EXPECT_EQ(Viewport::fit({320, 180}, {160, 160}, true).area, (PixelRect{0, 35, 160, 90}));
  EXPECT_TRUE(Viewport::fit({320, 180}, {0, 0}, false).area.empty());
}

TEST(Canvas, DrawsNothingWhileRasterisingIsOff) {
  Rig rig;
  rig.run_frame(
      [](Canvas& c) {
        EXPECT_FALSE(c.visible());
        c.fill_circle({50, 50}, 30, white);
        c.draw_text("unseen", {});
        c.draw_image(quarters(), c.bounds());
      },
      {.rasterise = false});
  const DrawStats stats = rig.canvas().stats();
  EXPECT_EQ(stats.draw_calls + stats.texts_shaped + stats.images_uploaded, 0);
}

TEST(Canvas, AScreenOfWidgetsIsOneDrawCallAndShapesNothingTwice) {
  Rig rig(640, 360);
  const Draw screen = [](Canvas& c) {
    const auto batch = c.batch();
    c.clear(vertical_gradient(black, blue));
    c.draw_shadow({20, 20, 600, 320}, 12, 10, black);
    for (int row = 0; row < 10; ++row) {
      auto saved = c.save();
      c.translate({40, 30 + 30 * static_cast<float>(row)});
      c.clip({0, 0, 500, 28});
      c.fill_rounded_rect({0, 0, 500, 28}, 6, white.faded(0.1f));
      c.fill_circle({480, 14}, 8, green);
      c.draw_text_in("Setting " + std::to_string(row), {8, 0, 200, 28}, {.bold = row == 0});
    }
  };
  rig.run_frame(screen);
  EXPECT_EQ(rig.canvas().stats().texts_shaped, 10);
  rig.run_frame(screen);
  const DrawStats stats = rig.canvas().stats();
  EXPECT_EQ(stats.draw_calls, 1);
  EXPECT_EQ(stats.texts_shaped + stats.glyphs_rasterized + stats.offscreen_passes, 0);
}

TEST(Canvas, SurvivesAnyNumbers) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const std::array values{0.0f,   -1.0f, 0.01f, 1.0f,  7.5f,     40.0f,     90.0f,
                          1e-30f, 1e5f,  -1e9f, 3e38f, infinity, -infinity, std::nanf("")};
  std::mt19937 random(7);
  const auto n = [&] { return values[random() % values.size()]; };
  Rig rig(64, 64);
  const Image picture = quarters();
  const Draw normal = [](Canvas& c) { c.draw_text("ok", {5, 5}); };
  const Image before = rig.frame(normal);
  for (int round = 0; round < 600; ++round) {
    rig.run_frame([&](Canvas& c) {
      if (round % 3 == 1) c.scale(n(), n());
      if (round % 4 == 1) c.rotate(n());
      if (round % 5 == 1) c.translate({n(), n()});
      if (round % 7 == 1) c.clip({n(), n(), n(), n()});
      const Paint paint = round % 2 ? radial_gradient(red, blue) : white;
      c.fill_rounded_rect({n(), n(), n(), n()}, n(), paint);
      c.stroke_rounded_rect({n(), n(), n(), n()}, n(), vertical_gradient(red, blue), n());
      c.fill_circle({n(), n()}, n(), paint);
      c.fill_polygon({{n(), n()}, {n(), n()}, {n(), n()}, {n(), n()}}, paint);
      c.draw_lines({{n(), n()}, {n(), n()}, {n(), n()}}, paint, n());
      c.draw_glow({n(), n()}, n(), white);
      c.draw_shadow({n(), n(), n(), n()}, n(), n(), white);
      c.draw_image(picture, {n(), n(), n(), n()}, {.source = {n(), n(), n(), n()}});
      c.draw_text_in("a b", {n(), n(), n(), n()}, {.size = n(), .line_height = n()});
    });
  }
  EXPECT_EQ(rig.frame(normal), before);
}

TEST(Colors, MixAndHue) {
  EXPECT_EQ(mix(black, white, 0.5f), rgb(0x808080));
  EXPECT_EQ(mix(red, blue, 7), blue);
  EXPECT_EQ(white.faded(0).a, 0);
  EXPECT_EQ(hsv(1.0f / 3, 1, 1), green);
  EXPECT_EQ(hsv(-1.0f / 3, 1, 1), blue);
  EXPECT_EQ(hsv(0.2f, 0, 1), white);
}

}  // namespace entracte::testing::canvas_test
