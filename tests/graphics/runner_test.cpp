// The Canvas and its transitions inside the real frame loop.

#include <entracte/kit.hpp>

#include "graphics/rig.hpp"
#include "graphics/transitions/compositor.hpp"
#include "support/paths.hpp"

namespace entracte::testing::runner_test {

using namespace std::chrono_literals;

Image picture_of(Driver& game) {
  const ScratchDir folder;
  const std::string file = (folder / "frame.png").string();
  game.screenshot(file);
  return Image::load(file);
}

Program red_program() {
  return program<Drawn>({.width = 160, .height = 90}, [](Canvas& c) { c.clear(red); });
}

void fade_to_blue(Driver& game) {
  game.stack().change<Drawn>([](Canvas& c) { c.clear(blue); }).with(crossfade(1s, ease::linear));
}

TEST(InTheRunner, TheBackgroundFillsThePictureButNotTheBars) {
  Driver game(program<Drawn>({.width = 100, .height = 50, .background = green}, [](Canvas&) {}));
  game.resize(100, 100);
  const Image image = picture_of(game);
  EXPECT_EQ(ink_bounds(image), (Rect{0, 25, 100, 50}));
  EXPECT_EQ(image.pixel(50, 50), green);
}

TEST(InTheRunner, ATransitionGoesOnThroughAResizeEvenToNothing) {
  Driver game(red_program());
  fade_to_blue(game);
  game.wait(10);
  game.resize(0, 0);
  game.wait(10);
  game.resize(320, 180);
  game.wait(10);
  const Image image = picture_of(game);
  EXPECT_EQ(image.size(), (Vec2{320, 180}));
  EXPECT_THAT(image.pixel(319, 179), IsNear(rgb(0x800080), 16));
  game.wait(1s);
  EXPECT_EQ(picture_of(game).pixel(319, 179), blue);
}

TEST(InTheRunner, TheOverlayHasEveryEffectInALetterboxedWindow) {
  Driver game(red_program());
  game.resize(160, 130);
  const Draw cover = [](Canvas& c) { c.clear(blue); };
  game.stack().use<Overlay>().stack().push<Drawn>(cover, layer::modal).with(wipe(1s));
  game.wait(500ms);
  const Image image = picture_of(game);
  EXPECT_EQ(ink_bounds(image), (Rect{0, 20, 160, 90}));
  for (const int y : {20, 109}) {
    EXPECT_EQ(image.pixel(5, y), red);
    EXPECT_EQ(image.pixel(155, y), blue);
  }
}

TEST(InTheRunner, ThePlayersWishForReducedMotionReachesTransitions) {
  Driver game(red_program());
  game.stack().use<ui::Look>().set_accessibility({.reduced_motion = true});
  game.stack().change<Drawn>([](Canvas& c) { c.clear(blue); }).with(push_in(1s, ease::linear));
  game.wait(500ms);
  EXPECT_THAT(picture_of(game).pixel(5, 5), IsNear(rgb(0x800080), 16));
}

#ifndef _WIN32  // Wine chooses no font by language.
TEST(InTheRunner, ACatalogueWithNoStringsChoosesTheFormsOfCharacters) {
  Driver game(program<Drawn>({.width = 160, .height = 90},
                             [](Canvas& c) { c.draw_text("直", {}, {.size = 60}); }));
  const Image japanese = picture_of(game);
  auto& translator = game.stack().use<ui::Translator>();
  ASSERT_EQ(translator.decode("version = 1\nlanguage = 'zh-CN'"), "");
  translator.set_language("zh-CN");
  EXPECT_NE(picture_of(game), japanese) << "this needs fonts-noto-cjk";
}
#endif

TEST(InTheRunner, AWindowWithNoAreaStillHasItsTextAndItsTransition) {
  /// A minimised window reports no pixels on some systems.
  struct Vanished : detail::Renderer {
    std::unique_ptr<detail::Texture> create_texture(detail::PixelSize,
                                                    backend::TextureOptions) override {
      ++uses;
      return nullptr;
    }
    void set_target(const backend::Target&) override {}
    void clear(Color) override { ++uses; }
    void draw(const detail::Material&, std::span<const detail::RenderVertex>,
              std::span<const int>) override {
      ++uses;
    }
    backend::RendererFeatures features() const override { return {.layers = true}; }
    int uses = 0;
  } renderer;
  detail::Graphics graphics(
      renderer, {.window_size = [] { return detail::PixelSize{}; }, .logical = {160, 90}});
  Stack stack;
  stack.provide(graphics.canvas());
  detail::Compositor::attach(stack, graphics, false);
  stack.push<Drawn>([](Canvas& c) { c.clear(red); });
  stack.change<Drawn>([](Canvas& c) { c.draw_text("new", {}); }).with(cube(1s, ease::linear));
  stack.update(500ms);

  graphics.begin_frame(true, true);
  stack.draw();
  graphics.end_frame();
  EXPECT_EQ(renderer.uses, 0);
  EXPECT_THAT(graphics.texts.all(), ::testing::ElementsAre("new"));
  EXPECT_EQ(transition_progress(stack), 0.5f);
}

}  // namespace entracte::testing::runner_test
