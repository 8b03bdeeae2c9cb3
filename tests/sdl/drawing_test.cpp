// A game that draws with SDL's renderer, beside the Canvas.

#include "graphics/rig.hpp"
#include "sdl/render_compat.hpp"

namespace entracte::testing::sdl_drawing {

using namespace std::chrono_literals;
using colors::black;
using colors::white;

void fill_directly(SDL_Renderer& renderer, detail::PixelRect area, Color color,
                   SDL_BlendMode blend = SDL_BLENDMODE_BLEND) {
  SDL_SetRenderDrawBlendMode(&renderer, blend);
  SDL_SetRenderDrawColor(&renderer, color.r, color.g, color.b, color.a);
  detail::render::fill(&renderer, area);
}

Image after(Rig& rig, Duration time) {
  rig.stack().update(time);
  return rig.frame();
}

TEST(SdlCanvas, DirectDrawingKeepsItsOrderAndUsesLogicalCoordinates) {
  Rig rig(100, 50);
  const bool doubled = rig.resizes();
  if (doubled) rig.resize(200, 140);
  const Image image = rig.frame([&](Canvas& c) {
    c.fill_rect({0, 0, 30, 10}, red);
    auto& renderer = rig.stack().use<SDL_Renderer>();
    fill_directly(renderer, {10, 0, 30, 10}, green);
    c.fill_rect({20, 0, 30, 10}, blue);
    fill_directly(renderer, {30, 0, 10, 10}, white);
  });
  const auto at = [&](int x) { return doubled ? image.pixel(2 * x, 20) : image.pixel(x, 0); };
  EXPECT_EQ(at(9), red);
  EXPECT_EQ(at(10), green);
  EXPECT_EQ(at(20), blue);
  EXPECT_EQ(at(39), white);
  EXPECT_EQ(at(40), blue);
  EXPECT_EQ(ink_bounds(image), doubled ? (Rect{0, 20, 100, 20}) : (Rect{0, 0, 50, 10}));
}

TEST(SdlCanvas, LeavesTheGamesOwnRendererSettingsAlone) {
  Rig rig;
  auto& renderer = rig.stack().use<SDL_Renderer>();
  const Image image = rig.frame([&](Canvas& c) {
    const SDL_Rect clip{0, 0, 10, 10};
    detail::render::set_clip(&renderer, &clip);
    SDL_SetRenderDrawColor(&renderer, 255, 0, 0, 255);
    c.fill_rect({50, 50, 10, 10}, green);
    detail::render::fill(&renderer, {0, 0, 100, 100});
  });
  EXPECT_EQ(image.pixel(9, 9), red);
  EXPECT_EQ(image.pixel(10, 10), black);
  EXPECT_EQ(image.pixel(55, 55), green);
}

TEST(SdlTransitions, WorkWithStatesThatDrawStraightToTheRenderer) {
  Rig rig;
  Stack& stack = rig.stack();
  if (rig.resizes()) rig.resize(400, 260);
  const auto direct = [&](Color color) {
    return [&stack, color](Canvas&) {
      auto& renderer = stack.use<SDL_Renderer>();
      fill_directly(renderer, {0, 0, 200, 100}, color.faded(0.5f), SDL_BLENDMODE_NONE);
      fill_directly(renderer, {10, 10, 20, 20}, white.faded(0.5f));
    };
  };
  stack.push<Drawn>(direct(red));
  const Image before = rig.frame();
  stack.change<Drawn>(direct(blue)).with(crossfade(1s));
  EXPECT_EQ(rig.frame(), before);
  EXPECT_THAT(after(rig, 500ms).pixel(150, 70), IsNear(rgb(0x800080), 2));
}

TEST(SdlTransitions, WorkWithStatesThatUseRenderTargetsOfTheirOwn) {
  Rig rig;
  Stack& stack = rig.stack();
  auto& renderer = stack.use<SDL_Renderer>();
  SDL_Texture* own =
      SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, 8, 8);
  const auto through_own_target = [&](Color color) {
    return [&, color](Canvas&) {
      SDL_SetRenderTarget(&renderer, own);
      SDL_SetRenderTarget(&renderer, nullptr);
      fill_directly(renderer, {0, 0, 200, 100}, color);
    };
  };
  stack.push<Drawn>(through_own_target(red));
  stack.change<Drawn>(through_own_target(blue)).with(wipe(1s, Direction::left, ease::linear));
  const Image image = after(rig, 500ms);
  EXPECT_EQ(image.pixel(10, 50), red);
  EXPECT_EQ(image.pixel(190, 50), blue);
  SDL_DestroyTexture(own);
}

}  // namespace entracte::testing::sdl_drawing
