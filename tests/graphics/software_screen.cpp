#include "graphics/rig.hpp"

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

std::unique_ptr<Screen> open_screen(backend::PixelSize size) {
  return std::make_unique<SoftwareScreen>(size);
}

}  // namespace entracte::testing
