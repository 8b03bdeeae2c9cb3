#pragma once

#include <algorithm>
#include <vector>

#include "app/app.hpp"
#include "platform/viewport.hpp"

namespace entracte::testing {

/// A desktop that a test controls, with a clock that moves only when something waits.
struct FakeDesktop {
  Duration now{};
  Duration refresh{16'666'667};
  bool vsync_blocks = true;
  bool visible = true;
  float density = 1;
  platform::Extent size{};
  std::vector<InputEvent> events{};
  bool text_input = false;

  int presents = 0;
  double paced_at = 0;
  bool paced_precisely = false;
};

class FakeWindow final : public platform::Window {
 public:
  explicit FakeWindow(FakeDesktop& desktop) : fake_(desktop) {}

  platform::Extent size() const override { return fake_.size; }
  Vec2 density() const override { return {fake_.density, fake_.density}; }
  platform::Extent desktop() const override { return {1920, 1080}; }
  std::vector<platform::Extent> display_sizes() const override {
    return {{1280, 720}, {1920, 1080}, {1280, 720}};
  }
  double refresh_rate() const override { return 1e9 / static_cast<double>(fake_.refresh.count()); }
  bool visible() const override { return fake_.visible; }
  void show() override {}
  void set_windowed(platform::Extent wanted) override { fake_.size = wanted; }
  bool set_borderless() override { return true; }
  bool set_fullscreen(platform::Extent wanted) override { return wanted.width == 1920; }
  void set_vsync(bool on) override { vsync_ = on; }
  void present() override {
    ++fake_.presents;
    const bool blocks = vsync_ && fake_.vsync_blocks;
    fake_.now += blocks ? fake_.refresh - fake_.now % fake_.refresh : Duration(100'000);
  }
  void set_title(const std::string& /*title*/) override {}
  void show_cursor(bool /*shown*/) override {}
  void start_text_input(Vec2 /*caret*/, float /*height*/) override { fake_.text_input = true; }
  void stop_text_input() override { fake_.text_input = false; }
  std::string clipboard() const override { return {}; }
  void set_clipboard(const std::string& /*text*/) override {}
  char32_t key_symbol(Key key) const override { return us_symbol(key); }
  std::string language() const override { return "pt-BR"; }

 private:
  FakeDesktop& fake_;
  bool vsync_ = false;
};

class FakeEvents final : public platform::EventSource {
 public:
  explicit FakeEvents(FakeDesktop& desktop) : fake_(desktop) {}
  void poll(platform::EventSink& sink) override {
    for (const InputEvent& event : std::exchange(fake_.events, {})) sink.translated(event);
  }
  void take(const Event& /*raw*/, platform::EventSink& /*sink*/) override {}

 private:
  FakeDesktop& fake_;
};

class FakeClock final : public platform::Clock {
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
  explicit FakePicture(FakeDesktop& desktop) : fake_(desktop) {}
  void begin(detail::DrawMode /*mode*/) override {}
  void draw_game(Stack& stack, float alpha) override { stack.draw(alpha); }
  void end() override {}
  detail::Screenshot capture() override { return {}; }
  std::vector<std::string> texts() const override { return {}; }
  Vec2 to_logical(Vec2 pixel) const override { return view().to_logical(pixel); }
  Vec2 to_pixels(Vec2 logical) const override { return view().to_pixels(logical); }

 private:
  detail::Viewport view() const {
    const auto density = static_cast<int>(fake_.density);
    return detail::Viewport::fit({640, 360},
                                 {fake_.size.width * density, fake_.size.height * density}, false);
  }
  FakeDesktop& fake_;
};

/// A started app on that desktop, with a logical size of 640 x 360.
inline std::unique_ptr<detail::App> start_on(FakeDesktop& desktop, State& first,
                                             detail::AppConfig config = {}) {
  config.window_size = {640, 360};
  config.push_first = [&first](Stack& stack) { stack.push(first); };
  auto app = std::make_unique<detail::App>(
      config, detail::Launch{.seed = 1},
      detail::Backend{std::make_unique<FakeWindow>(desktop), std::make_unique<FakeEvents>(desktop),
                      std::make_unique<FakeClock>(desktop)});
  app->set_picture(app->own<FakePicture>(desktop));
  app->start();
  return app;
}

}  // namespace entracte::testing
