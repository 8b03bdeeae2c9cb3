#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/input/events.hpp>

namespace entracte {
namespace detail {
class App;
class EventRouter;
class FrameLoop;
class Mouse;
}  // namespace detail

enum class WindowMode {
  windowed,
  borderless,  ///< Covers the desktop, at the desktop's resolution.
  fullscreen,  ///< Switches the display to the size asked for.
};

struct WindowSize {
  int width = 0;
  int height = 0;
  bool operator==(const WindowSize&) const = default;
};

/// What a player can choose about the picture.
struct VideoSettings {
  WindowMode mode = WindowMode::windowed;
  WindowSize size{};  ///< Zero means the game's own choice.
  bool vsync = true;
  int frame_cap = 0;  ///< Frames a second; 0 for none.
  bool operator==(const VideoSettings&) const = default;
};

/// What a back end can do with its window.
struct WindowFeatures {
  bool modes = false;  ///< Borderless and fullscreen.
  bool sizes = false;
  bool vsync = false;
  bool frame_cap = true;  ///< False where the host must not wait, as in a browser.
  bool mouse_capture = false;
  /// False where the player leaves by closing a tab. The title screen then has no Quit.
  bool quit = true;
  /// False where the player can leave fullscreen behind the game's back, and a game cannot start in
  /// it, as in a browser. `Window::video` then follows the platform's mode.
  bool keeps_mode = true;
  bool rumble = false;
  bool operator==(const WindowFeatures&) const = default;
};

/// What a player can choose about a captured mouse.
struct MouseLook {
  float sensitivity = 1;  ///< Multiplies its motion.
  bool invert = false;    ///< Swaps up and down.
  bool operator==(const MouseLook&) const = default;
};

/// The game's window, or a stand-in for it in a headless run: `use<Window>()`. Its answers are
/// recorded, so game logic may depend on them.
class Window {
 public:
  WindowFeatures features() const;

  /// What is in force. It follows what the player does to the window: see `adjustments`.
  const VideoSettings& video() const { return video_; }
  /// Applies the settings. If the display cannot show that size, it falls back to a window that
  /// fits and returns false; `video()` tells what is in force.
  bool set_video(const VideoSettings& settings);
  /// Switches between a window and fullscreen, each as it last was. Alt+Enter calls it.
  void toggle_fullscreen();

  /// `video().size` as it last was in a window, to which `toggle_fullscreen` goes back.
  WindowSize windowed_size() const { return windowed_size_; }
  void set_windowed_size(WindowSize size) { windowed_size_ = size; }

  /// How often `video()` has changed by the player's own hand: by dragging the window's edge, by
  /// `toggle_fullscreen` or by the desktop's controls.
  std::uint64_t adjustments() const { return adjustments_; }

  /// The sizes that the display offers, largest first.
  std::vector<WindowSize> display_sizes() const;

  /// The size that the last `Resized` event gave.
  WindowSize size() const { return size_; }
  bool has_focus() const { return focused_; }

  void set_title(std::string_view title);

  /// For the whole game, wherever there is no menu and no state has called `capture_mouse` or
  /// `hide_cursor`.
  void show_cursor(bool shown);
  bool cursor_shown() const;
  bool mouse_captured() const;
  /// Whether the program calls `capture_mouse` anywhere, even if it has not yet.
  bool game_captures_mouse() const;
  const MouseLook& mouse_look() const { return mouse_look_; }
  /// The sensitivity is kept from 0.1 to 5.
  void set_mouse_look(MouseLook look);

  /// Whether the program calls `rumble` anywhere, even if it has not yet.
  bool game_rumbles() const;
  /// The player's switch for it.
  bool rumble_enabled() const;
  void enable_rumble(bool enabled);

  /// Turns on `TextInput` events, input methods and the on-screen keyboard, which are off until
  /// then so that they never take keys from play. `caret` is the top of the caret in logical
  /// coordinates; call again when it moves.
  void start_text_input(Vec2 caret = {}, float line_height = 0);
  void stop_text_input();
  bool text_input_active() const { return text_input_; }

  std::string clipboard() const;
  void set_clipboard(std::string_view text);

  /// The character that the player's layout puts on that key, or 0.
  char32_t key_symbol(Key key) const;

 private:
  friend class detail::App;
  friend class detail::EventRouter;
  friend class detail::FrameLoop;
  friend class detail::Mouse;
  explicit Window(detail::App& app) : app_(&app) {}
  void start(VideoSettings settings, bool borrowed);
  bool apply(const VideoSettings& settings, bool keep_mode);
  void follow_mode();
  void resized(WindowSize size);

  detail::App* app_;
  VideoSettings video_;
  WindowSize size_;
  VideoSettings fullscreen_{WindowMode::borderless};  // As it last was.
  WindowSize windowed_size_;
  WindowSize asked_size_;  // What the settings named for this window, and what that came to.
  WindowSize given_size_;
  std::uint64_t adjustments_ = 0;
  bool platform_full_ = false;  // As the platform last told.
  MouseLook mouse_look_;
  bool applied_ = false;
  bool follows_mode_ = false;
  bool focused_ = true;
  bool text_input_ = false;
};

}  // namespace entracte
