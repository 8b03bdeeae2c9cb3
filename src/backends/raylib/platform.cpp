#include "raylib/platform.hpp"

#include <raylib.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "raylib/input.hpp"

namespace entracte::detail {
namespace {

using backend::CursorMode;

#ifdef __EMSCRIPTEN__
constexpr bool in_browser = true;
#else
constexpr bool in_browser = false;
#endif

// raylib 5.5 leaves fullscreen unless that flag is named again.
void add_window_state(unsigned flag) {
  SetWindowState(IsWindowState(FLAG_FULLSCREEN_MODE) ? flag | FLAG_FULLSCREEN_MODE : flag);
}

class RaylibPlatform final : public backend::Platform {
 public:
  RaylibPlatform() {
    SetExitKey(KEY_NULL);
    // Otherwise EndDrawing blocks while the window is minimised, before the game can pause or save.
    if (!in_browser) add_window_state(FLAG_WINDOW_ALWAYS_RUN);
  }

  void poll(backend::EventSink& sink) override {
    for (const InputEvent& event : input_.read(takes_text_)) sink.send(event);
  }

  WindowSize size() const override { return {GetScreenWidth(), GetScreenHeight()}; }
  backend::PixelSize pixel_size() const override { return {GetRenderWidth(), GetRenderHeight()}; }
  bool visible() const override { return IsWindowReady() && !IsWindowMinimized(); }

  WindowFeatures features() const override {
    if (in_browser) return {.frame_cap = false, .mouse_capture = true};
    return {.modes = true, .sizes = true, .vsync = true, .mouse_capture = true};
  }

  bool present() override {
    if (IsWindowReady()) SwapScreenBuffer();
    return IsWindowReady();
  }

  void set_title(const std::string& title) override {
    title_ = title;  // raylib keeps the pointer.
    SetWindowTitle(title_.c_str());
  }

  void set_cursor(CursorMode mode) override {
    const bool was_captured = std::exchange(cursor_, mode) == CursorMode::captured;
    if (!IsWindowReady()) return;
    if (mode == CursorMode::captured) {
      if (was_captured) return;
      captured_at_ = GetMousePosition();
      DisableCursor();
      return input_.forget_pointer();
    }
    if (was_captured) {
      EnableCursor();  // It puts the cursor in the middle.
      SetMousePosition(static_cast<int>(captured_at_.x), static_cast<int>(captured_at_.y));
      input_.forget_pointer();
    }
    mode == CursorMode::hidden ? HideCursor() : ShowCursor();
  }

  WindowMode mode() const override {
    if (IsWindowFullscreen()) return WindowMode::fullscreen;
    return IsWindowState(FLAG_BORDERLESS_WINDOWED_MODE) ? WindowMode::borderless
                                                        : WindowMode::windowed;
  }

  WindowSize desktop() const override {
    return {GetMonitorWidth(GetCurrentMonitor()), GetMonitorHeight(GetCurrentMonitor())};
  }

  // raylib cannot list a display's modes, and from version 6 it uses only the desktop's.
  std::vector<WindowSize> display_sizes() const override { return {desktop()}; }
  double refresh_rate() const override { return GetMonitorRefreshRate(GetCurrentMonitor()); }

  void set_windowed(WindowSize wanted) override {
    wanted = {std::clamp(wanted.width, 1, 16384), std::clamp(wanted.height, 1, 16384)};
    if (mode() == WindowMode::windowed && wanted == size()) return;
    const backend::PixelSize before = pixel_size();
    const bool grows_or_shrinks = wanted != size();
    leave_mode();
    if (IsWindowMaximized()) RestoreWindow();
    SetWindowSize(wanted.width, wanted.height);
    const Vector2 corner = GetMonitorPosition(GetCurrentMonitor());
    SetWindowPosition(
        static_cast<int>(corner.x) + (std::max)(0, (desktop().width - wanted.width) / 2),
        static_cast<int>(corner.y) + (std::max)(0, (desktop().height - wanted.height) / 2));
    if (grows_or_shrinks) wait_for_resize(before);
  }

  bool set_borderless() override {
    if (mode() == WindowMode::borderless) return true;
    leave_mode();
    ToggleBorderlessWindowed();
    return mode() == WindowMode::borderless;
  }

  bool set_fullscreen(WindowSize wanted) override {
    if (wanted != desktop()) return false;
    if (mode() == WindowMode::fullscreen) return true;
    leave_mode();
    SetWindowSize(wanted.width, wanted.height);  // raylib 5 gives the display the window's size.
    ToggleFullscreen();
    return mode() == WindowMode::fullscreen;
  }

  void set_vsync(bool on) override {
    if (!in_browser) on ? add_window_state(FLAG_VSYNC_HINT) : ClearWindowState(FLAG_VSYNC_HINT);
  }

  void start_text_input(Vec2 /*caret*/, float /*height*/) override { takes_text_ = true; }
  void stop_text_input() override { takes_text_ = false; }

  std::string clipboard() const override {
    const char* const text = GetClipboardText();
    return text ? text : "";
  }

  void set_clipboard(const std::string& text) override { SetClipboardText(text.c_str()); }
  char32_t key_symbol(Key key) const override { return RaylibInput::symbol(key); }
  void add_gamepad_mappings(const std::string& lines) override {
    SetGamepadMappings(lines.c_str());
  }

 private:
  void leave_mode() const {
    if (mode() == WindowMode::fullscreen) ToggleFullscreen();
    if (mode() == WindowMode::borderless) ToggleBorderlessWindowed();
  }

  // raylib learns its new size in pixels from an event. A window manager may refuse the size.
  void wait_for_resize(backend::PixelSize before) const {
    for (int tries = 0; tries < 100 && pixel_size() == before; ++tries) {
      WaitTime(0.005);
      PollInputEvents();
    }
  }

  RaylibInput input_;
  std::string title_;
  bool takes_text_ = false;
  CursorMode cursor_ = CursorMode::shown;
  Vector2 captured_at_{};
};

}  // namespace

std::unique_ptr<backend::Platform> make_raylib_platform() {
  return std::make_unique<RaylibPlatform>();
}

}  // namespace entracte::detail
