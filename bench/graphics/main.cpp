// A crossfade at 1280 x 720 beside one written by hand in SDL, and then each effect beside that
// crossfade. It uses the software renderer, whose work is all on the clock. Arguments name the
// effects to measure.

#include <entracte/entracte.hpp>
#include <entracte/graphics.hpp>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <random>
#include <vector>

#include "graphics/canvas_picture.hpp"
#include "sdl/render_compat.hpp"
#include "sdl/renderer.hpp"

using namespace entracte;
using namespace std::chrono_literals;
namespace render = detail::render;

namespace {

constexpr int width = 1280;
constexpr int height = 720;

/// As little as a state can draw, so that it hides none of the transition's cost.
void draw_scene(SDL_Renderer* renderer, Color color) {
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, 255);
  render::fill(renderer, {100, 100, 200, 200});
}

struct Scene : State {
  Scene(SDL_Renderer* target, Color fill) : renderer(target), color(fill) {}
  void on_draw(const Frame& /*frame*/) override { draw_scene(renderer, color); }
  SDL_Renderer* renderer;
  Color color;
};

class ByHand {
 public:
  explicit ByHand(SDL_Renderer* renderer) : renderer_(renderer), old_(target()), new_(target()) {
    draw_into(old_, rgb(0xff0000));
    SDL_SetTextureBlendMode(old_, SDL_BLENDMODE_NONE);
    SDL_SetTextureBlendMode(new_, SDL_BLENDMODE_BLEND);
  }

  void frame(std::uint8_t alpha) {
    draw_into(new_, rgb(0x0000ff));
    clear();
    SDL_SetTextureAlphaMod(new_, alpha);
    constexpr detail::PixelRect all{0, 0, width, height};
    for (SDL_Texture* picture : {old_, new_}) render::copy(renderer_, picture, {all, all});
    render::flush(renderer_);
  }

 private:
  SDL_Texture* target() const {
    return SDL_CreateTexture(renderer_, render::opaque_format, SDL_TEXTUREACCESS_TARGET, width,
                             height);
  }
  void clear() {
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
  }
  void draw_into(SDL_Texture* texture, Color color) {
    SDL_SetRenderTarget(renderer_, texture);
    clear();
    draw_scene(renderer_, color);
    SDL_SetRenderTarget(renderer_, nullptr);
  }

  SDL_Renderer* renderer_;
  SDL_Texture* old_;
  SDL_Texture* new_;
};

template <class Work>
double milliseconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

class Screen {
 public:
  explicit Screen(SDL_Renderer* renderer) : renderer_(renderer) {
    picture_.serve(stack_);
    stack_.push<Scene>(renderer, rgb(0xff0000));
  }

  /// The time of each frame. The first includes the snapshot and all else that is done once.
  template <class AfterFrame>
  std::vector<double> play(const Transition& transition, int frames, AfterFrame after_frame) {
    stack_.change<Scene>(renderer_, rgb(0x0000ff)).with(transition);
    std::vector<double> times;
    for (int i = 1; i <= frames; ++i) {
      times.push_back(milliseconds([&] {
        stack_.update(transition.duration() / (frames + 1));
        picture_.begin({});
        stack_.draw();
        picture_.end();
        render::flush(renderer_);
      }));
      after_frame(i);
    }
    stack_.update(transition.duration());
    return times;
  }

 private:
  static constexpr detail::PixelSize size{width, height};

  SDL_Renderer* renderer_;
  std::unique_ptr<backend::Renderer> drawing_ = detail::make_sdl_renderer(*renderer_);
  detail::CanvasPicture picture_{*drawing_, {.window_size = [] { return size; }, .logical = size}};
  Stack stack_;
};

void compare_with_hand(Screen& screen, SDL_Renderer* renderer) {
  constexpr int frames = 200;
  ByHand by_hand(renderer);
  // The two take turns, so that a busy machine slows both alike.
  std::vector<double> theirs;
  const std::vector<double> ours = screen.play(crossfade(1s, ease::linear), frames, [&](int i) {
    const auto alpha = static_cast<std::uint8_t>(255 * i / (frames + 1));
    theirs.push_back(milliseconds([&] { by_hand.frame(alpha); }));
  });
  std::vector<double> ratios(ours.size());
  std::ranges::transform(ours, theirs, ratios.begin(), std::divides());
  std::printf("A crossfade's median frame: %.2f ms, by hand %.2f ms, ratio %.2f (target: 1.1)\n\n",
              median(ours), median(theirs), median(ratios));
}

/// In crossfades.
struct Cost {
  double whole;
  double dearest_frame;  ///< But for the first.
  double first_frame_ms;
};

// The two take turns, and each frame counts with its best time, so that a busy machine matters
// less.
Cost cost_of(Screen& screen, const Transition& transition, const Transition& baseline) {
  constexpr int frames = 30;
  std::vector<double> ours(frames, 1e9);
  std::vector<double> theirs(frames, 1e9);
  const auto improve = [&](std::vector<double>& best, const Transition& played) {
    const auto least = [](double a, double b) { return (std::min)(a, b); };
    std::ranges::transform(best, screen.play(played, frames, [](int) {}), best.begin(), least);
  };
  for (int round = 0; round < 3; ++round) {
    improve(theirs, baseline);
    improve(ours, transition);
  }
  return {std::reduce(ours.begin(), ours.end()) / std::reduce(theirs.begin(), theirs.end()),
          *std::max_element(ours.begin() + 1, ours.end()) / median(theirs), ours[0]};
}

/// The dearest kind of mask: no pixel is like its neighbour.
Image grain() {
  Image image(width, height);
  std::minstd_rand random;
  for (Color& pixel : image.edit()) pixel = rgb((random() >> 8) % 256 * 0x010101);
  return image;
}

void compare_effects(Screen& screen, std::span<char*> only) {
  const std::pair<const char*, Transition> effects[] = {{"fade", fade(1s)},
                                                        {"crossfade", crossfade(1s)},
                                                        {"slide", slide(1s)},
                                                        {"push_in", push_in(1s)},
                                                        {"zoom", zoom(1s)},
                                                        {"pop_up", pop_up(1s)},
                                                        {"wipe", wipe(1s)},
                                                        {"iris", iris(1s)},
                                                        {"blinds", blinds(1s)},
                                                        {"tiles", tiles(1s)},
                                                        {"dissolve", dissolve(1s)},
                                                        {"pixelate", pixelate(1s)},
                                                        {"page_turn", page_turn(1s)},
                                                        {"cube", cube(1s)},
                                                        {"melt", melt(1s)},
                                                        {"ripple", ripple(1s)},
                                                        {"curtain", curtain(1s)},
                                                        {"card_flip", card_flip(1s)},
                                                        {"swing_doors", swing_doors(1s)},
                                                        {"accordion", accordion(1s)},
                                                        {"spin_in", spin_in(1s)},
                                                        {"shatter", shatter(1s)},
                                                        {"funnel", funnel(1s)},
                                                        {"swirl", swirl(1s)},
                                                        {"daydream", daydream(1s)},
                                                        {"slices", slices(1s)},
                                                        {"checkerboard", checkerboard(1s)},
                                                        {"glitch", glitch(1s)},
                                                        {"switch_off", switch_off(1s)},
                                                        {"clock_wipe", clock_wipe(1s)},
                                                        {"star_wipe", star_wipe(1s)},
                                                        {"spiral_wipe", spiral_wipe(1s)},
                                                        {"honeycomb", honeycomb(1s)},
                                                        {"burn_away", burn_away(1s)},
                                                        {"ink_blots", ink_blots(1s)},
                                                        {"brush_strokes", brush_strokes(1s)},
                                                        {"mask_wipe", mask_wipe(1s, grain())}};
  std::printf(
      "Each effect in crossfades (target: 8), over all of half a second and in its dearest "
      "frame\n");
  std::printf("%-14s %7s %7s %15s %17s\n", "", "whole", "frame", "first frame, ms",
              "lingering: whole");
  for (const auto& [name, effect] : effects) {
    if (!only.empty() && std::ranges::count(only, std::string_view(name)) == 0) continue;
    const Cost still = cost_of(screen, effect, crossfade(1s));
    const Cost moving = cost_of(screen, effect.lingering(), crossfade(1s).lingering());
    std::printf("%-14s %7.1f %7.1f %15.1f %17.1f\n", name, still.whole, still.dearest_frame,
                still.first_frame_ms, moving.whole);
  }
}

}  // namespace

int main(int argc, char** argv) {
#if ENTRACTE_SDL_MAJOR == 3
  SDL_Surface* surface = SDL_CreateSurface(width, height, render::opaque_format);
#else
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, render::opaque_format);
#endif
  SDL_Renderer* renderer = surface ? SDL_CreateSoftwareRenderer(surface) : nullptr;
  if (!renderer) {
    std::fprintf(stderr, "no software renderer: %s\n", SDL_GetError());
    return 1;
  }
  std::printf("SDL%d software renderer, %d x %d, CPU time\n", ENTRACTE_SDL_MAJOR, width, height);
  {
    Screen screen(renderer);
    compare_with_hand(screen, renderer);
    compare_effects(screen, {argv + 1, argv + argc});
  }
  SDL_DestroyRenderer(renderer);
  return 0;
}
