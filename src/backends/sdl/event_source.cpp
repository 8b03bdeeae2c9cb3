#include <optional>

#include "sdl/backend.hpp"
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace entracte::detail {
namespace {

class SdlEventSource final : public platform::EventSource {
 public:
  explicit SdlEventSource(bool headless) : headless_(headless) {}
  SdlEventSource(const SdlEventSource&) = delete;
  SdlEventSource& operator=(const SdlEventSource&) = delete;
  ~SdlEventSource() override {
    translator_.reset();
    if (gamepads_started_) SDL_QuitSubSystem(compat::gamepad_subsystem);
  }

  void poll(platform::EventSink& sink) override {
    if (headless_) return;
    // Looking for gamepads is slow, so it waits until the first frame is on the screen.
    if (polls_ == 1) gamepads_started_ = compat::start(compat::gamepad_subsystem);
    if (polls_ < 2) ++polls_;
    if (polled_elsewhere_) return;
    for (SDL_Event event; SDL_PollEvent(&event);) hand_over(event, sink);
  }

  void take(const Event& raw, platform::EventSink& sink) override {
    polled_elsewhere_ = true;
    if (const auto* event = raw.get<SDL_Event>()) hand_over(*event, sink);
  }

 private:
  void hand_over(const SDL_Event& event, platform::EventSink& sink) {
    if (event.type == compat::targets_reset) sink.picture_lost(false);
    if (event.type == compat::device_reset) sink.picture_lost(true);
    Event raw(event);
    sink.raw(raw);
    if (const auto translated = translator_->translate(event)) sink.translated(*translated);
  }

  bool headless_;
  int polls_ = 0;
  /// The owner of the loop polls, and would miss any event that was taken from the queue here.
  bool polled_elsewhere_ = false;
  bool gamepads_started_ = false;
  std::optional<SdlTranslator> translator_{std::in_place};
};

}  // namespace

std::unique_ptr<platform::EventSource> make_event_source(bool headless) {
  return std::make_unique<SdlEventSource>(headless);
}

}  // namespace entracte::detail
