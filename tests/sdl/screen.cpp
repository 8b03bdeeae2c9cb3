// The drawing tests' screen: SDL's software renderer, or the one that ENTRACTE_TEST_RENDERER names.

#include <cstdio>
#include <cstdlib>

#include "graphics/rig.hpp"
#include "sdl/compat.hpp"
#include "sdl/render_compat.hpp"
#include "sdl/renderer.hpp"

namespace entracte::testing {
namespace {

const char* chosen_renderer() { return std::getenv("ENTRACTE_TEST_RENDERER"); }

class QuitSdl final : public ::testing::Environment {
  void TearDown() override { SDL_Quit(); }
};

[[maybe_unused]] const auto* const quit_sdl = ::testing::AddGlobalTestEnvironment(new QuitSdl);

class SdlScreen final : public Screen {
 public:
  explicit SdlScreen(backend::PixelSize size) {
    SDL_SetHintWithPriority(detail::compat::video_driver_hint,
                            chosen_renderer() ? "offscreen" : "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, chosen_renderer() ? chosen_renderer() : "software");
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0) SDL_Init(SDL_INIT_VIDEO);
    window_ = detail::compat::create_window("", {size.w, size.h},
                                            SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
    sdl_ = detail::compat::create_renderer(window_, false);
    if (!sdl_ || (chosen_renderer() && detail::render::is_software(sdl_))) {
      std::fprintf(stderr, "no such renderer here: %s\n", SDL_GetError());
      std::_Exit(chosen_renderer() ? 77 : 1);
    }
    renderer_ = detail::make_sdl_renderer(*sdl_);
  }
  SdlScreen(const SdlScreen&) = delete;
  SdlScreen& operator=(const SdlScreen&) = delete;
  ~SdlScreen() override {
    renderer_.reset();
    SDL_DestroyRenderer(sdl_);
    SDL_DestroyWindow(window_);
  }

  backend::Renderer& renderer() override { return *renderer_; }
  backend::PixelSize size() const override { return detail::render::output_size(sdl_); }
  void resize(backend::PixelSize size) override {
    SDL_SetWindowSize(window_, size.w, size.h);
    SDL_PumpEvents();
  }
  bool resizes() const override { return !chosen_renderer(); }

 private:
  SDL_Window* window_ = nullptr;
  SDL_Renderer* sdl_ = nullptr;
  std::unique_ptr<backend::Renderer> renderer_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(backend::PixelSize size) {
  return std::make_unique<SdlScreen>(size);
}

}  // namespace entracte::testing
