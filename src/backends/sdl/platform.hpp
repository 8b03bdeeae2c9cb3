#pragma once

#include <memory>
#include <optional>

#include <entracte/backend/platform.hpp>

#include "sdl/native_window.hpp"
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace entracte::detail {

/// An SDL window and SDL's events.
class SdlPlatform final : public backend::Platform {
 public:
  SdlPlatform(std::unique_ptr<NativeWindow> window, bool headless);
  SdlPlatform(const SdlPlatform&) = delete;
  SdlPlatform& operator=(const SdlPlatform&) = delete;
  ~SdlPlatform() override;

  /// Sends an event that the game has polled. From then on, `poll` leaves SDL's queue alone.
  void take(const SDL_Event& event, backend::EventSink& sink);

  void poll(backend::EventSink& sink) override;
  WindowSize size() const override;
  WindowFeatures features() const override;
  void provide(backend::Services& services) override { services.provide(*window_); }

  backend::PixelSize pixel_size() const override;
  bool visible() const override;
  void show() override;
  bool present() override;
  void set_title(const std::string& title) override;
  void set_cursor(backend::CursorMode mode) override;

  WindowSize desktop() const override;
  std::vector<WindowSize> display_sizes() const override;
  double refresh_rate() const override;
  void set_windowed(WindowSize wanted) override;
  bool set_borderless() override;
  bool set_fullscreen(WindowSize wanted) override;
  void set_vsync(bool on) override;

  void start_text_input(Vec2 caret, float height) override;
  void stop_text_input() override;
  std::string clipboard() const override;
  void set_clipboard(const std::string& text) override;
  char32_t key_symbol(Key key) const override;
  std::string language() const override;

  void add_gamepad_mappings(const std::string& lines) override;
  std::string system_name() const override;
  std::string data_folder(const std::string& name) override;

 private:
  void hand_over(const SDL_Event& event, backend::EventSink& sink);

  std::unique_ptr<NativeWindow> owned_;
  SDL_Window* window_;
  SDL_Renderer* renderer_;  ///< Null if the game uses OpenGL.
  bool headless_;
  int polls_ = 0;
  /// The owner of the loop polls, and would miss any event that was taken from the queue here.
  bool polled_elsewhere_ = false;
  bool gamepads_started_ = false;
  std::optional<SdlTranslator> translator_{std::in_place};
};

}  // namespace entracte::detail
