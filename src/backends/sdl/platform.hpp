#pragma once

#include <memory>
#include <optional>

#include <entracte/backend/platform.hpp>

#include "sdl/life_cycle.hpp"
#include "sdl/native_window.hpp"
#include "sdl/window_drag.hpp"
#include "sdl/window_handle.hpp"
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace entracte::detail {

/// An SDL window and SDL's events.
class SdlPlatform : public backend::Platform {
 public:
  SdlPlatform(std::unique_ptr<NativeWindow> window, bool headless);
  /// In a window of the game's making, which the game may destroy first.
  SdlPlatform(SDL_Window& window, bool headless);
  SdlPlatform(const SdlPlatform&) = delete;
  SdlPlatform& operator=(const SdlPlatform&) = delete;
  ~SdlPlatform() override;

  /// Sends an event that the game has polled. From then on, `poll` leaves SDL's queue alone.
  void take(const SDL_Event& event, backend::EventSink& sink);
  void leave_polling_to_the_game() { polled_elsewhere_ = true; }
  /// Options then offers no other size or mode.
  void keep_window_size() { keeps_size_ = true; }
  /// Polls one event, if there is one, and sends it. Any text that it points to has been freed.
  std::optional<SDL_Event> poll_one(backend::EventSink& sink);
  /// For an event that the game keeps to itself.
  std::optional<InputEvent> translate(const SDL_Event& event);
  /// From then on, the system's news of suspending and ending goes there as soon as it comes.
  void connect(backend::EventSink& sink) { life_cycle_.connect(sink); }
  WindowDrag& drag() { return drag_; }
  bool headless() const { return headless_; }

  void poll(backend::EventSink& sink) override;
  WindowSize size() const override;
  WindowFeatures features() const override;
  void provide(backend::Services& services) override { services.provide(*window()); }

  backend::PixelSize pixel_size() const override;
  float content_scale() const override { return compat::content_scale(window()); }
  bool visible() const override;
  void show() override;
  bool present() override;
  void set_title(const std::string& title) override;
  void set_icon(backend::PixelSize size, const Color* pixels) override;
  void set_cursor(backend::CursorMode mode) override;

  WindowMode mode() const override { return compat::mode_of(window()); }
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
  void rumble(int pad, float low, float high, Duration length) override;
  void allow_screensaver(bool allowed) override;

  void add_gamepad_mappings(const std::string& lines) override;
  std::string system_name() const override;
  std::string data_folder(const std::string& name) override;

 protected:
  SDL_Window* window() const { return handle_.window(); }

 private:
  void hand_over(const SDL_Event& event, backend::EventSink& sink);
  Vec2 to_window(Vec2 point) const;
  void report_resting_axes(backend::EventSink& sink);
  /// Null if the game uses OpenGL.
  SDL_Renderer* renderer() const { return handle_.renderer(); }

  std::unique_ptr<NativeWindow> owned_;
  WindowHandle handle_;
  bool headless_;
  int polls_ = 0;
  /// The owner of the loop polls, and would miss any event that was taken from the queue here.
  bool polled_elsewhere_ = false;
  bool keeps_size_ = false;
  bool gamepads_started_ = false;
  /// The game reads text for itself, so text input stays on.
  bool game_reads_text_ = false;
  /// Only this asks for them, so a game that polls does not know to free them.
  bool frees_compositions_ = false;
  bool lifted_screensaver_block_ = false;
  std::vector<int> new_pads_;
  backend::CursorMode cursor_ = backend::CursorMode::shown;
  LifeCycle life_cycle_;
  WindowDrag drag_;
  std::optional<SdlTranslator> translator_{
      std::in_place, SdlTranslatorOptions{[this](Vec2 point) { return to_window(point); }}};
};

}  // namespace entracte::detail
