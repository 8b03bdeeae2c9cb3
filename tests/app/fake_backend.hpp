#pragma once

#include <algorithm>
#include <vector>

#include "app/app.hpp"

namespace entracte::testing {

/// A desktop that a test controls, with a clock that moves only when something waits.
struct FakeDesktop {
  Duration now{};
  Duration refresh{16'666'667};
  bool vsync_blocks = true;
  bool visible = true;
  int density = 1;
  WindowSize size{};
  std::vector<InputEvent> events{};
  bool text_input = false;

  int presents = 0;
  double paced_at = 0;
  bool paced_precisely = false;
};

class FakePlatform final : public backend::Platform {
 public:
  explicit FakePlatform(FakeDesktop& desktop) : fake_(desktop) {}

  void poll(backend::EventSink& sink) override {
    for (const InputEvent& event : std::exchange(fake_.events, {})) sink.send(event);
  }
  WindowSize size() const override { return fake_.size; }
  backend::PixelSize pixel_size() const override {
    return {fake_.size.width * fake_.density, fake_.size.height * fake_.density};
  }
  WindowFeatures features() const override { return {.modes = true, .sizes = true, .vsync = true}; }
  WindowSize desktop() const override { return {1920, 1080}; }
  std::vector<WindowSize> display_sizes() const override {
    return {{1280, 720}, {1920, 1080}, {1280, 720}};
  }
  double refresh_rate() const override { return 1e9 / static_cast<double>(fake_.refresh.count()); }
  bool visible() const override { return fake_.visible; }
  void set_windowed(WindowSize wanted) override { fake_.size = wanted; }
  bool set_borderless() override { return true; }
  bool set_fullscreen(WindowSize wanted) override { return wanted.width == 1920; }
  void set_vsync(bool on) override { vsync_ = on; }
  bool present() override {
    ++fake_.presents;
    const bool blocks = vsync_ && fake_.vsync_blocks;
    fake_.now += blocks ? fake_.refresh - fake_.now % fake_.refresh : Duration(100'000);
    return true;
  }
  void start_text_input(Vec2 /*caret*/, float /*height*/) override { fake_.text_input = true; }
  void stop_text_input() override { fake_.text_input = false; }
  std::string language() const override { return "pt-BR"; }

 private:
  FakeDesktop& fake_;
  bool vsync_ = false;
};

class FakeClock final : public detail::Clock {
 public:
  explicit FakeClock(FakeDesktop& desktop) : fake_(desktop) {}
  Duration now() override { return fake_.now; }
  void pace(double rate, bool precise) override {
    fake_.paced_at = rate;
    fake_.paced_precisely = precise;
    woke_ = fake_.now = (std::max)(fake_.now, woke_ + Duration(static_cast<int>(1e9 / rate)));
  }

 private:
  FakeDesktop& fake_;
  Duration woke_{};
};

class FakePicture final : public detail::Picture {
 public:
  explicit FakePicture(const backend::Platform& platform) : platform_(platform) {}
  Vec2 to_logical(Vec2 pixel) const override { return view().to_logical(pixel); }
  Vec2 to_pixels(Vec2 logical) const override { return view().to_pixels(logical); }

 private:
  backend::Viewport view() const {
    return backend::Viewport::fit({640, 360}, platform_.pixel_size(), false);
  }
  const backend::Platform& platform_;
};

/// A started app on that desktop, with a logical size of 640 x 360.
inline std::unique_ptr<detail::App> start_on(FakeDesktop& desktop, State& first,
                                             detail::AppConfig config = {}) {
  config.window_size = {640, 360};
  config.push_first = [&first](Stack& stack) { stack.push(first); };
  auto app = std::make_unique<detail::App>(config, detail::Launch{.seed = 1},
                                           std::make_shared<FakePlatform>(desktop),
                                           std::make_unique<FakeClock>(desktop));
  app->set_picture(app->own<FakePicture>(app->platform()));
  app->start();
  return app;
}

}  // namespace entracte::testing
