// Entracte as the guest of a game that draws with raylib. Here Entracte's headers come first.

#include <entracte/raylib.hpp>

#include <raylib.h>

#include <functional>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "graphics/rig.hpp"

namespace entracte::testing {
namespace {

using namespace std::chrono_literals;
using StateDraw = std::function<void(const State&)>;

constexpr ::Color pure_red{255, 0, 0, 255};
constexpr ::Color pure_blue{0, 0, 255, 255};
constexpr ::Color untinted{255, 255, 255, 255};

class RaylibScene : public State {
 public:
  explicit RaylibScene(StateDraw draw, Layer layer = layer::screen)
      : State(layer), draw_(std::move(draw)) {}

 private:
  void on_draw(const Frame& /*frame*/) override { draw_(*this); }
  StateDraw draw_;
};

/// The picture is 100 x 50 at twice the size, with bars of 30 pixels above and below.
struct RaylibGuest : ::testing::Test {
  RaylibGuest() { open_screen({200, 160}); }

  static Program game_of(const StateDraw& draw) {
    return program<RaylibScene>({.width = 100, .height = 50}, draw);
  }
  static Driver start(const StateDraw& draw) { return Driver(raylib::in_window(game_of(draw))); }
  static void left_half_red(const State& /*state*/) { DrawRectangle(0, 0, 50, 50, pure_red); }
};

TEST_F(RaylibGuest, TheBatchKeepsItsOrderWithTheCanvasAndItsCamera) {
  Driver game = start([](const State& state) {
    BeginMode2D({.offset = {}, .target = {1000, 0}, .rotation = 0, .zoom = 1});
    DrawRectangle(1000, 0, 30, 50, pure_red);
    state.use<Canvas>().fill_rect({10, 0, 30, 50}, green);
    DrawRectangle(1020, 0, 5, 50, pure_blue);
    EndMode2D();
  });
  const Image picture = game.picture();
  EXPECT_EQ(picture.pixel(10, 80), red);
  EXPECT_EQ(picture.pixel(30, 80), green);
  EXPECT_EQ(picture.pixel(45, 80), blue);
  EXPECT_EQ(ink_bounds(picture), (Rect{0, 30, 80, 100}));
}

TEST_F(RaylibGuest, TheCanvasLeavesTheBlendModeAlone) {
  Driver game = start([](const State& state) {
    BeginBlendMode(BLEND_ADDITIVE);
    state.use<Canvas>().fill_rect({0, 0, 50, 50}, red);
    DrawRectangle(0, 0, 50, 50, pure_blue);
    EndBlendMode();
  });
  EXPECT_EQ(game.picture().pixel(10, 80), (Color{255, 0, 255}));
}

TEST_F(RaylibGuest, A3dCameraHasTheLetterboxsShapeAndItsDepthInATransition) {
  const auto cubes = [](const State&) {
    BeginMode3D({{0, 0, 10}, {}, {0, 1, 0}, 10, CAMERA_ORTHOGRAPHIC});
    DrawCube({0, 0, 2}, 2, 2, 2, pure_red);
    DrawCube({}, 4, 4, 1, pure_blue);
    EndMode3D();
  };
  Driver game = start(cubes);
  const Image still = game.picture();
  EXPECT_EQ(ink_bounds(still), (Rect{80, 60, 40, 40}));
  EXPECT_EQ(still.pixel(100, 80), red);
  game.stack().change<RaylibScene>(cubes).with(crossfade(1s));
  game.wait(30);
  EXPECT_LT(difference(game.picture(), still), 0.1);
}

TEST_F(RaylibGuest, ATransitionMovesWhatTheGameDrawsThroughARenderTexture) {
  const RenderTexture2D own = LoadRenderTexture(100, 50);
  const auto draw_texture = [&](::Color color) {
    BeginTextureMode(own);
    ClearBackground({0, 0, 0, 255});
    DrawRectangle(0, 0, 100, 25, color);
  };
  Driver game = start([&](const State& state) {
    draw_texture(pure_red);
    raylib::end_texture_mode(state);
    DrawTextureRec(own.texture, {0, 0, 100, -50}, {}, untinted);
  });
  const auto in_window_coordinates = [&](const State&) {
    draw_texture(pure_blue);
    EndTextureMode();
    DrawTexturePro(own.texture, {0, 0, 100, -50}, {0, 30, 200, 100}, {}, 0, untinted);
  };
  game.stack()
      .change<RaylibScene>(in_window_coordinates)
      .with(push_in(1s, Direction::left, ease::linear));
  game.wait(30);
  const Image picture = game.picture();
  EXPECT_EQ(picture.pixel(50, 40), red);
  EXPECT_EQ(picture.pixel(150, 40), blue);
  EXPECT_EQ(ink_bounds(picture), (Rect{0, 30, 200, 50}));
  UnloadRenderTexture(own);
}

TEST_F(RaylibGuest, AModalThatTheGameDrawsMovesAloneAndKeepsItsAlpha) {
  Driver game = start(left_half_red);
  const auto band = [](const State&) { DrawRectangle(30, 20, 40, 10, {0, 0, 255, 128}); };
  game.stack().push<RaylibScene>(band, layer::modal).with(slide(1s, Direction::left, ease::linear));
  game.wait(56);
  const Image nearly_there = game.picture();
  EXPECT_THAT(nearly_there.pixel(90, 80), IsNear(Color{135, 0, 120}, 10));
  EXPECT_NE(nearly_there.pixel(141, 80), colors::black);
}

TEST_F(RaylibGuest, TheScissorIsInLogicalCoordinates) {
  Driver game = start([](const State& state) {
    raylib::begin_scissor_mode(state, {10, 5, 20, 10});
    left_half_red(state);
    EndScissorMode();
  });
  EXPECT_EQ(ink_bounds(game.picture()), (Rect{20, 40, 40, 20}));
}

TEST_F(RaylibGuest, AfterAFrameRaylibDrawsInTheWindowsCoordinatesAgain) {
  raylib::Host host(game_of([](const State&) {}));
  BeginDrawing();
  host.frame();
  DrawRectangle(0, 0, 10, 10, pure_blue);
  BeginScissorMode(0, 0, 0, 0);  // It draws the batch.
  EndScissorMode();
  const ::Image shot = LoadImageFromScreen();
  EndDrawing();
  EXPECT_EQ(GetImageColor(shot, 9, 9).b, 255);
  EXPECT_EQ(GetImageColor(shot, 10, 10).b, 0);
  UnloadImage(shot);
}

TEST_F(RaylibGuest, ChangingVsyncKeepsFullscreen) {
  raylib::Host host(game_of(left_half_red));
  auto& video = host.use<Window>();
  EXPECT_TRUE(video.set_video({.mode = WindowMode::fullscreen, .vsync = false}));
  EXPECT_TRUE(video.set_video({.mode = WindowMode::fullscreen}));
  EXPECT_TRUE(IsWindowFullscreen());
  EXPECT_TRUE(video.set_video({.mode = WindowMode::borderless}));
  EXPECT_FALSE(IsWindowFullscreen());
  EXPECT_TRUE(video.set_video({}));
  EXPECT_EQ(GetScreenWidth(), 200);
}

// Both decode with a stb_image of their own.
TEST_F(RaylibGuest, BothLibrariesLoadAnImage) {
  EXPECT_TRUE(Image::load(ENTRACTE_TEST_JPEG));
  const std::string path = ::testing::TempDir() + "entracte-raylib.png";
  ASSERT_EQ(quarters().save_png(path), "");
  const ::Image theirs = LoadImage(path.c_str());
  EXPECT_EQ(GetImageColor(theirs, 1, 0).g, 255);
  UnloadImage(theirs);
}

}  // namespace
}  // namespace entracte::testing
