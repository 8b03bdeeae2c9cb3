#include <algorithm>

#include "sdl/native_window.hpp"

namespace entracte::detail {
namespace {

// It answers the same on every machine, so that a script's run does not depend on one.
class HeadlessWindow final : public NativeWindow {
 public:
  platform::Extent desktop() const override { return {3840, 2160}; }
  std::vector<platform::Extent> display_sizes() const override {
    return {{3840, 2160}, {2560, 1440}, {1920, 1080}, {1600, 900},
            {1280, 720},  {1024, 768},  {800, 600},   {640, 360}};
  }
  double refresh_rate() const override { return 60; }
  bool visible() const override { return false; }
  void show() override {}

  void set_windowed(platform::Extent wanted) override { resize(wanted); }
  bool set_borderless() override { return true; }
  bool set_fullscreen(platform::Extent wanted) override {
    return std::ranges::any_of(display_sizes(), [&](platform::Extent offered) {
      return offered.width == wanted.width && offered.height == wanted.height;
    });
  }
  void set_vsync(bool /*on*/) override {}
  void present() override {
    if (renderer()) compat::flush(renderer());
  }

  void show_cursor(bool /*shown*/) override {}
  void start_text_input(Vec2 /*caret*/, float /*height*/) override {}
  void stop_text_input() override {}
  std::string clipboard() const override { return clipboard_; }
  void set_clipboard(const std::string& text) override { clipboard_ = text; }
  char32_t key_symbol(Key key) const override { return us_symbol(key); }
  std::string language() const override { return {}; }

 private:
  std::string clipboard_;
};

}  // namespace

std::unique_ptr<NativeWindow> make_headless_window() { return std::make_unique<HeadlessWindow>(); }

}  // namespace entracte::detail
