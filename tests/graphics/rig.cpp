#include "graphics/rig.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace entracte {

void PrintTo(Color c, std::ostream* out) {
  *out << '{' << +c.r << ", " << +c.g << ", " << +c.b << ", " << +c.a << '}';
}

void PrintTo(const Image& image, std::ostream* out) {
  *out << "an image of " << image.width() << " x " << image.height();
}

}  // namespace entracte

namespace entracte::testing {
namespace {

const char* chosen_renderer() { return std::getenv("ENTRACTE_TEST_RENDERER"); }

class Video final : public ::testing::Environment {
  void SetUp() override {
    const char* driver = chosen_renderer() ? "offscreen" : "dummy";
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", driver, SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority("SDL_VIDEO_DRIVER", driver, SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, chosen_renderer() ? chosen_renderer() : "software");
    SDL_Init(SDL_INIT_VIDEO);
  }
  void TearDown() override { SDL_Quit(); }
};

[[maybe_unused]] const auto* const video = ::testing::AddGlobalTestEnvironment(new Video);

}  // namespace

Rig::Rig(int width, int height, bool pixel_exact) {
#if ENTRACTE_SDL_MAJOR == 3
  window_ = SDL_CreateWindow("", width, height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
  renderer_ = SDL_CreateRenderer(window_, nullptr);
#else
  window_ = SDL_CreateWindow("", 0, 0, width, height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
  renderer_ = SDL_CreateRenderer(window_, -1, 0);
#endif
  if (!renderer_ || (chosen_renderer() && detail::render::is_software(renderer_))) {
    std::fprintf(stderr, "no such renderer here: %s\n", SDL_GetError());
    std::_Exit(chosen_renderer() ? 77 : 1);
  }
  picture_.emplace(*renderer_,
                   detail::GraphicsOptions{.logical = {width, height}, .pixel_exact = pixel_exact});
  picture_->serve(stack_.emplace());
}

Rig::~Rig() {
  stack_.reset();
  picture_.reset();
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
}

void Rig::resize(int width, int height) {
  SDL_SetWindowSize(window_, width, height);
  SDL_PumpEvents();
}

void Rig::run_frame(const Draw& over, detail::DrawMode mode) {
  picture_->begin(mode);
  picture_->draw_game(*stack_, 1);
  if (over) over(canvas());
  picture_->end();
}

Image Rig::frame(const Draw& over) {
  run_frame(over);
  const detail::Screenshot shot = picture_->capture();
  Image image(shot.width, shot.height);
  std::memcpy(&image.edit()[0].r, shot.rgba.data(), shot.rgba.size());
  return image;
}

void fill_directly(SDL_Renderer& renderer, detail::PixelRect area, Color color,
                   SDL_BlendMode blend) {
  SDL_SetRenderDrawBlendMode(&renderer, blend);
  SDL_SetRenderDrawColor(&renderer, color.r, color.g, color.b, color.a);
  detail::render::fill(&renderer, area);
}

Image quarters() {
  Image image(2, 2);
  std::ranges::copy(std::array{red, green, blue, colors::white}, image.edit().begin());
  return image;
}

double difference(const Image& a, const Image& b) {
  if (a.size() != b.size()) return 255;
  if (a == b) return 0;
  const Color* p = a.pixels().data();
  const Color* q = b.pixels().data();
  const std::size_t count = a.pixels().size();
  long long sum = 0;
  for (const Color* end = p + count; p != end; ++p, ++q) {
    sum += std::abs(p->r - q->r) + std::abs(p->g - q->g) + std::abs(p->b - q->b);
  }
  return static_cast<double>(sum) / 3 / static_cast<double>(count);
}

double ink(const Image& image) {
  double sum = 0;
  for (const Color pixel : image.pixels()) sum += pixel.g;
  return sum / 255;
}

Rect ink_bounds(const Image& image) {
  std::vector<Vec2> corners;
  const Color* pixel = image.pixels().data();
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0, width = image.width(); x < width; ++x, ++pixel) {
      if ((pixel->r | pixel->g | pixel->b) == 0) continue;
      const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
      corners.insert(corners.end(), {corner, corner + Vec2{1, 1}});
    }
  }
  return corners.empty() ? Rect{} : detail::Edges::around(corners).rect();
}

int partly_covered(const Image& image) {
  return static_cast<int>(
      std::ranges::count_if(image.pixels(), [](Color c) { return c.g > 16 && c.g < 240; }));
}

}  // namespace entracte::testing
