#include "graphics/rig.hpp"

#include <algorithm>
#include <cstdlib>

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

class SoftwareScreen final : public Screen {
 public:
  explicit SoftwareScreen(backend::PixelSize size) : size_(size) {}

  backend::Renderer& renderer() override { return *renderer_; }
  backend::PixelSize size() const override { return size_; }
  void resize(backend::PixelSize size) override { size_ = size; }

 private:
  backend::PixelSize size_;
  std::unique_ptr<backend::Renderer> renderer_ = backend::make_software_renderer();
};

}  // namespace

std::unique_ptr<Screen> open_software_screen(backend::PixelSize size) {
  return std::make_unique<SoftwareScreen>(size);
}

Rig::Rig(int width, int height, bool pixel_exact, decltype(&open_screen) open)
    : screen_(open({width, height})) {
  picture_.emplace(screen_->renderer(),
                   detail::GraphicsOptions{.window_size = [this] { return screen_->size(); },
                                           .logical = {width, height},
                                           .pixel_exact = pixel_exact});
  picture_->serve(stack_.emplace());
  detail::BackendServices services(*stack_, &picture_->graphics());
  screen_->renderer().provide(services);
}

void Rig::run_frame(const Draw& over, detail::DrawMode mode) {
  picture_->begin(mode);
  stack_->draw(1);
  if (over) over(canvas());
  picture_->end();
}

Image Rig::frame(const Draw& over) {
  run_frame(over);
  const detail::Screenshot shot = picture_->capture();
  Image image(shot.width, shot.height);
  std::ranges::copy(shot.pixels, image.edit().begin());
  return image;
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
