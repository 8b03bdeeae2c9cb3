#pragma once

#include <deque>
#include <string>

#include "sdl/platform.hpp"

namespace entracte::detail {

/// SDL's canvas in a web page. `browser_window.js` and `browser_text.js` do what SDL does not.
class BrowserPlatform final : public SdlPlatform {
 public:
  explicit BrowserPlatform(std::unique_ptr<NativeWindow> window);
  ~BrowserPlatform() override;

  void poll(backend::EventSink& sink) override;
  WindowFeatures features() const override;
  /// A frame shows only once the browser is back in control.
  bool present() override;
  void set_cursor(backend::CursorMode mode) override;

  WindowMode mode() const override;
  WindowSize desktop() const override { return {}; }
  std::vector<WindowSize> display_sizes() const override { return {}; }
  void set_windowed(WindowSize /*wanted*/) override;
  bool set_borderless() override;
  bool set_fullscreen(WindowSize /*wanted*/) override { return set_borderless(); }
  void set_vsync(bool on) override;

  void start_text_input(Vec2 caret, float height) override;
  void stop_text_input() override;
  std::string clipboard() const override;
  void set_clipboard(const std::string& text) override;

  // The page's news goes into SDL's queue, to keep its place among the keys.

  void push(Uint32 type);
  /// `cursor` is negative for finished text.
  void push_text(std::string text, int cursor);
  void push_key(SDL_Scancode key);

 private:
  void fill_page();

  /// What the events in the queue point to.
  std::deque<std::string> texts_;
};

}  // namespace entracte::detail
