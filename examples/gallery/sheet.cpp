// Makes the manual's picture of every transition: example-gallery-sheet docs/images/transitions.png

#include <entracte/sdl.hpp>

#include <cstdio>
#include <functional>

#include "exhibits.hpp"

using namespace entracte;
using namespace std::chrono_literals;

namespace {

struct Still : State {
  explicit Still(std::function<void(Canvas&)> picture, Layer layer = layer::screen)
      : State(layer), draw(std::move(picture)) {}
  void on_draw(const Frame& /*frame*/) override { draw(use<Canvas>()); }
  std::function<void(Canvas&)> draw;
};

void day(Canvas& canvas) { gallery::draw_landscape(canvas, false, 0); }
void night(Canvas& canvas) { gallery::draw_landscape(canvas, true, 0); }

/// Averages squares of pixels.
Image shrunk(const Image& image, int factor) {
  Image result(image.width() / factor, image.height() / factor);
  const auto from = image.pixels();
  auto to = result.edit().begin();
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < result.width(); ++x, ++to) {
      const int count = factor * factor;
      int r = 0;
      int g = 0;
      int b = 0;
      for (int i = 0; i < count; ++i) {
        const Color c = from[(y * factor + i / factor) * image.width() + x * factor + i % factor];
        r += c.r;
        g += c.g;
        b += c.b;
      }
      *to = rgb((r / count) << 16 | (g / count) << 8 | b / count);
    }
  }
  return result;
}

/// At a moment that shows what the transition does.
Image photograph(const gallery::Exhibit& exhibit) {
  const auto name = exhibit.name;
  const bool covers = name == "fade" || name == "iris" || name == "curtain" ||
                      name == "card_flip" || name == "switch_off";
  Driver game(sdl::program<Still>({}, day));
  game.resize(960, 540);
  if (name == "pop_up") {
    game.stack().push<Still>(gallery::draw_dialog, layer::modal).with(exhibit.transition);
  } else {
    game.stack().change<Still>(night).with(exhibit.transition);
  }
  game.wait(covers ? 300ms : 480ms);
  return shrunk(game.picture(), 5);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: example-gallery-sheet FILE.png\n", stderr);
    return 2;
  }
  const auto exhibits = gallery::exhibits(1s);
  std::vector<Image> photos;
  photos.reserve(exhibits.size());
  for (const auto& exhibit : exhibits) photos.push_back(photograph(exhibit));

  constexpr int columns = 5;
  const auto draw_sheet = [&](Canvas& canvas) {
    canvas.clear(rgb(0x15161c));
    for (int i = 0; i < static_cast<int>(photos.size()); ++i) {
      const int row = i / columns;
      const Vec2 corner{static_cast<float>(12 + i % columns * 204),
                        static_cast<float>(12 + row * 142)};
      canvas.draw_image_at(photos[i], corner);
      canvas.draw_text(exhibits[i].name, corner + Vec2{0, 111}, {.size = 15});
    }
  };
  const int rows = (static_cast<int>(photos.size()) + columns - 1) / columns;
  Driver(sdl::program<Still>({.width = 12 + columns * 204, .height = 12 + rows * 142}, draw_sheet))
      .screenshot(argv[1]);
}
