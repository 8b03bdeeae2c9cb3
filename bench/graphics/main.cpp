// A frame of each transition at 1280 x 720, beside a crossfade written by hand in SDL. It uses the
// software renderer, whose work is all on the clock.

#include <entracte/entracte.hpp>
#include <entracte/graphics.hpp>

#include <algorithm>
#include <cstdio>
#include <ctime>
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

void measure(SDL_Renderer* renderer) {
  const auto drawing = detail::make_sdl_renderer(*renderer);
  constexpr detail::PixelSize size{width, height};
  detail::CanvasPicture picture(*drawing,
                                {.window_size = [size] { return size; }, .logical = size});
  Stack stack;
  picture.serve(stack);
  stack.push<Scene>(renderer, rgb(0xff0000));
  ByHand by_hand(renderer);

  // The two take turns, so that a busy machine slows both alike.
  const auto row = [&](const char* name, const Transition& transition, int frames,
                       const char* note) {
    stack.change<Scene>(renderer, rgb(0x0000ff)).with(transition);
    const double start = milliseconds([&] { stack.settle(); });
    std::vector<double> ours;
    std::vector<double> theirs;
    std::vector<double> ratios;
    for (int i = 1; i <= frames; ++i) {
      stack.update(transition.duration() / (frames + 1));
      ours.push_back(milliseconds([&] {
        picture.begin({});
        stack.draw();
        picture.end();
        render::flush(renderer);
      }));
      const auto alpha = static_cast<std::uint8_t>(255 * i / (frames + 1));
      theirs.push_back(milliseconds([&] { by_hand.frame(alpha); }));
      ratios.push_back(ours.back() / theirs.back());
    }
    stack.update(transition.duration());
    std::printf("%-10s %8.2f %8.2f %7.2f %9.2f  %s\n", name, median(ours), median(theirs),
                median(ratios), start, note);
  };

  std::printf("A transition's frame, SDL%d software renderer, %d x %d, median CPU ms\n",
              ENTRACTE_SDL_MAJOR, width, height);
  std::printf("%-10s %8s %8s %7s %9s\n", "", "entracte", "by hand", "ratio", "snapshot");
  row("crossfade", crossfade(1s, ease::linear), 200, "target: ratio 1.1");
  const std::pair<const char*, Transition> others[] = {
      {"fade", fade(1s)},         {"slide", slide(1s)},       {"push_in", push_in(1s)},
      {"zoom", zoom(1s)},         {"pop_up", pop_up(1s)},     {"wipe", wipe(1s)},
      {"iris", iris(1s)},         {"blinds", blinds(1s)},     {"tiles", tiles(1s)},
      {"dissolve", dissolve(1s)}, {"pixelate", pixelate(1s)}, {"page_turn", page_turn(1s)},
      {"cube", cube(1s)},         {"melt", melt(1s)},         {"ripple", ripple(1s)},
      {"curtain", curtain(1s)}};
  for (const auto& [name, transition] : others) row(name, transition, 15, "");
}

}  // namespace

int main(int /*argc*/, char** /*argv*/) {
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
  measure(renderer);
  SDL_DestroyRenderer(renderer);
  return 0;
}
