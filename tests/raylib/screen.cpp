// The drawing tests' screen: raylib's window, of which a process has one.

#include <raylib.h>

#include "graphics/rig.hpp"
#include "raylib/platform.hpp"
#include "raylib/renderer.hpp"

namespace entracte::testing {
namespace {

class RaylibWindow final : public ::testing::Environment {
  void SetUp() override {
    SetTraceLogLevel(LOG_ERROR);
    SetConfigFlags(FLAG_WINDOW_RESIZABLE);
    InitWindow(200, 100, "");
  }
  void TearDown() override { CloseWindow(); }
};

[[maybe_unused]] const auto* const window = ::testing::AddGlobalTestEnvironment(new RaylibWindow);

class RaylibScreen final : public Screen {
 public:
  explicit RaylibScreen(backend::PixelSize size) { resize(size); }

  backend::Renderer& renderer() override { return *renderer_; }
  backend::PixelSize size() const override { return platform_->pixel_size(); }

  void resize(backend::PixelSize size) override {
    platform_->set_windowed({size.w, size.h});
    platform_->present();  // The driver then makes buffers of the new size.
  }

 private:
  std::unique_ptr<backend::Platform> platform_ = detail::make_raylib_platform();
  std::unique_ptr<backend::Renderer> renderer_ = detail::make_raylib_renderer();
};

}  // namespace

std::unique_ptr<Screen> open_screen(backend::PixelSize size) {
  return std::make_unique<RaylibScreen>(size);
}

}  // namespace entracte::testing
