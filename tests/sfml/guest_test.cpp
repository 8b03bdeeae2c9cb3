// Entracte as the guest of a game that draws with its sf::RenderWindow.

#include <functional>
#include <string>
#include <utility>

#include <gmock/gmock.h>
#include <SFML/Graphics.hpp>

#include <entracte/sfml.hpp>

#include "graphics/rig.hpp"
#include "sfml/compat.hpp"

namespace entracte::testing {
namespace {

using namespace std::chrono_literals;
using WindowDraw = std::function<void(sf::RenderWindow&)>;

void fill_box(sf::RenderTarget& target, sf::Vector2f corner, sf::Vector2f size, sf::Color color) {
  sf::RectangleShape shape(size);
  shape.setPosition(corner);
  shape.setFillColor(color);
  target.draw(shape);
}

class SfmlScene : public State {
 public:
  explicit SfmlScene(WindowDraw draw, Layer layer = layer::screen)
      : State(layer), draw_(std::move(draw)) {}

 private:
  void on_draw(const Frame& /*frame*/) override { draw_(use<sf::RenderWindow>()); }
  WindowDraw draw_;
};

/// The picture is 100 x 50 at twice the size, with bars of 30 pixels above and below.
struct SfmlGuest : ::testing::Test {
  SfmlGuest() { window.setView(camera); }

  Program game_of(const WindowDraw& draw) {
    return program<SfmlScene>({.width = 100, .height = 50}, draw);
  }
  Driver start(const WindowDraw& draw) { return Driver(sfml::in_window(window, game_of(draw))); }

  static void left_half_red(sf::RenderWindow& target) {
    fill_box(target, {0, 0}, {50, 50}, sf::Color::Red);
  }

  sf::RenderWindow window{sf::VideoMode({200, 160}), "Guest"};
  sf::View camera{{50, 25}, {100, 50}};
};

TEST_F(SfmlGuest, TheGamesViewFillsTheLetterboxAndComesBackAsItWas) {
  Driver game = start(left_half_red);
  EXPECT_EQ(ink_bounds(game.picture()), (Rect{0, 30, 100, 100}));
  EXPECT_EQ(window.getView().getViewport(), camera.getViewport());
  EXPECT_EQ(window.getView().getSize(), camera.getSize());
  EXPECT_EQ(window.getDefaultView().getViewport(), camera.getViewport());
}

TEST_F(SfmlGuest, TheDefaultViewAndFittedViewsLieInTheLetterbox) {
  Driver game = start([this](sf::RenderWindow& target) {
    target.setView(target.getDefaultView());
    fill_box(target, {0, 0}, {20, 16}, sf::Color::Red);
    sf::View corner = camera;
    corner.setViewport({{0.5f, 0.5f}, {0.5f, 0.5f}});
    target.setView(sfml::fit(target, corner));
    fill_box(target, {0, 0}, {100, 50}, sf::Color::Blue);
  });
  const Image picture = game.picture();
  EXPECT_EQ(picture.pixel(19, 39), red);
  EXPECT_EQ(picture.pixel(19, 40), colors::black);
  EXPECT_EQ(picture.pixel(100, 80), blue);
  EXPECT_EQ(picture.pixel(99, 79), colors::black);
  EXPECT_EQ(picture.pixel(199, 129), blue);
}

TEST_F(SfmlGuest, AViewThatFollowsTheWindowIsNotSqueezed) {
  window.setView(window.getDefaultView());
  Driver game = start([](auto& target) { fill_box(target, {10, 50}, {20, 20}, sf::Color::Red); });
  EXPECT_EQ(ink_bounds(game.picture()), (Rect{10, 50, 20, 20}));
}

TEST_F(SfmlGuest, TheCanvasAndTheGameDrawInOrderAndTheGameKeepsItsView) {
  Canvas* canvas = nullptr;
  Driver game = start([&](sf::RenderWindow& target) {
    sf::View moved = target.getView();
    moved.setCenter({1050, 25});
    target.setView(moved);
    fill_box(target, {1000, 0}, {30, 50}, sf::Color::Red);
    if (canvas) canvas->fill_rect({10, 0, 30, 50}, green);
    fill_box(target, {1020, 0}, {5, 50}, sf::Color::Blue);
  });
  canvas = &game.use<Canvas>();
  const Image picture = game.picture();
  EXPECT_EQ(picture.pixel(10, 80), red);
  EXPECT_EQ(picture.pixel(30, 80), green);
  EXPECT_EQ(picture.pixel(45, 80), blue);
  EXPECT_EQ(window.getView().getCenter(), sf::Vector2f(1050, 25));
}

TEST_F(SfmlGuest, ATransitionMovesWhatTheGameDrawsThroughARenderTexture) {
  sf::RenderTexture own;
  ASSERT_TRUE(detail::sfml_compat::create(own, {100, 50}, sf::ContextSettings()));
  const auto through_texture = [&](sf::Color color) {
    return [&own, color](sf::RenderWindow& target) {
      own.clear();
      fill_box(own, {0, 0}, {100, 25}, color);
      own.display();
      target.draw(sf::Sprite(own.getTexture()));
    };
  };
  Driver game = start(through_texture(sf::Color::Red));
  game.stack()
      .change<SfmlScene>(through_texture(sf::Color::Blue))
      .with(push_in(1s, Direction::left, ease::linear));
  game.wait(30);
  const Image picture = game.picture();
  EXPECT_EQ(picture.pixel(50, 40), red);
  EXPECT_EQ(picture.pixel(150, 40), blue);
  EXPECT_EQ(ink_bounds(picture), (Rect{0, 30, 200, 50}));
}

TEST_F(SfmlGuest, AModalThatTheGameDrawsMovesAloneAndKeepsItsAlpha) {
  Driver game = start(left_half_red);
  const auto band = [](auto& target) { fill_box(target, {30, 20}, {40, 10}, {0, 0, 255, 128}); };
  game.stack().push<SfmlScene>(band, layer::modal).with(slide(1s, Direction::left, ease::linear));
  game.wait(56);
  const Image nearly_there = game.picture();
  EXPECT_THAT(nearly_there.pixel(90, 80), IsNear(Color{135, 0, 120}, 10));
  EXPECT_EQ(nearly_there.pixel(90, 68), red);
  EXPECT_NE(nearly_there.pixel(141, 80), colors::black);
  game.wait(5);
  EXPECT_EQ(game.picture().pixel(141, 80), colors::black);
}

TEST_F(SfmlGuest, ANewModeKeepsTheViewsAndTheTextures) {
  int reopened = 0;
  Canvas* canvas = nullptr;
  const Image image = quarters();
  const auto draw = [&](auto&) { canvas->draw_image(image, {0, 0, 100, 50}, {.smooth = false}); };
  sfml::Host host(window, game_of(draw), 0, nullptr, [&](auto&) { ++reopened; });
  canvas = &host.use<Canvas>();
  host.frame();
  auto& video = host.use<Window>();
  EXPECT_TRUE(video.set_video({.mode = WindowMode::borderless}));
  EXPECT_EQ(detail::sfml_compat::to_size(window.getSize()), video.display_sizes().front());
  EXPECT_TRUE(video.set_video({.mode = WindowMode::fullscreen}));
  EXPECT_TRUE(video.set_video({}));
  EXPECT_GE(reopened, 2);
  EXPECT_EQ(window.getSize(), sf::Vector2u(200, 160));
  EXPECT_EQ(window.getView().getSize(), camera.getSize());

  host.frame();
  sf::Texture shot;
  ASSERT_TRUE(detail::sfml_compat::create(shot, window.getSize()));
  shot.update(window);
  const sf::Image pixels = shot.copyToImage();
  EXPECT_EQ(reinterpret_cast<const Color*>(pixels.getPixelsPtr())[40 * 200 + 150], green);
}

TEST_F(SfmlGuest, TheClipboardTakesUtf8) {
  sfml::Host host(window, game_of(left_half_red));
  host.use<Window>().set_clipboard("Zoë 游");
  EXPECT_EQ(sf::Clipboard::getString().getSize(), 5U);
  EXPECT_EQ(host.use<Window>().clipboard(), "Zoë 游");
}

TEST_F(SfmlGuest, ClosingTheWindowEndsTheGame) {
  sfml::Host host(window, game_of([](sf::RenderWindow& target) { target.close(); }));
  host.frame();
  EXPECT_FALSE(host.frame());
  EXPECT_EQ(host.exit_code(), 0);
}

TEST_F(SfmlGuest, AWindowThatIsNotOpenIsAnError) {
  window.close();
  ::testing::internal::CaptureStderr();
  const sfml::Host host(window, game_of(left_half_red));
  EXPECT_THAT(::testing::internal::GetCapturedStderr(), ::testing::HasSubstr("is not open"));
  EXPECT_EQ(host.exit_code(), 1);
}

}  // namespace
}  // namespace entracte::testing
