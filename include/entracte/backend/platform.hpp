#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/app/window.hpp>
#include <entracte/backend/services.hpp>
#include <entracte/backend/viewport.hpp>
#include <entracte/core/basics.hpp>
#include <entracte/core/event.hpp>
#include <entracte/graphics/color.hpp>
#include <entracte/input/deliver.hpp>

namespace entracte::backend {

/// Takes the player's events. Call it outside the game's hooks, on the thread that runs the game.
class EventSink {
 public:
  virtual ~EventSink() = default;

  /// Positions are in the window's units. The host makes them logical.
  virtual void send(const InputEvent& event) = 0;
  /// Offers the states one of the library's own events. Send its translation right after it.
  virtual void send_raw(const Event& event) = 0;
  /// The renderer has lost its textures and layers. The host makes them again.
  virtual void textures_lost() = 0;
  /// True inside the game's hooks, where nothing may be sent. It is for a library's callbacks.
  virtual bool busy() const { return false; }
};

enum class CursorMode : std::uint8_t {
  shown,
  hidden,
  captured,  ///< Hidden and kept in the window; `MouseMove::delta` has no limit.
};

/// A window and the system around it. The first two methods are enough. Sizes and positions are in
/// the window's units, which are pixels except on some high-density displays.
class Platform {
 public:
  virtual ~Platform() = default;

  /// Sends the events that are waiting. It is called at the start of each frame.
  virtual void poll(EventSink& sink) = 0;
  virtual WindowSize size() const = 0;

  /// Which of the methods below work. The options screen leaves out the rest.
  virtual WindowFeatures features() const { return {}; }
  virtual void provide(Services& /*services*/) {}

  // The window

  virtual PixelSize pixel_size() const { return {size().width, size().height}; }
  /// How much larger the player wants a new window, where the window's units do not allow for that.
  virtual float content_scale() const { return 1; }
  /// False while it is minimised or hidden. The host then draws nothing, and sleeps.
  virtual bool visible() const { return true; }
  /// Shows a window that the back end has opened, once the player's settings apply.
  virtual void show() {}
  /// Shows the finished frame; false if it cannot. In a window that the game has made, the host
  /// calls it only to tell the player that the last save has failed.
  virtual bool present() { return false; }
  virtual void set_title(const std::string& /*title*/) {}
  /// Gets the icon that `entracte_game` names, if there is one, as rows from the top down.
  virtual void set_icon(PixelSize /*size*/, const Color* /*pixels*/) {}
  virtual void set_cursor(CursorMode /*mode*/) {}

  // Video settings

  /// The mode that a window of the game's making starts in. Without `keeps_mode`, it is asked for
  /// on every tick.
  virtual WindowMode mode() const { return WindowMode::windowed; }
  /// The room that the desktop has for a window, or zero if that is unknown.
  virtual WindowSize desktop() const { return {}; }
  virtual std::vector<WindowSize> display_sizes() const { return {}; }
  /// Frames a second, or 0 if that is unknown.
  virtual double refresh_rate() const { return 0; }
  virtual void set_windowed(WindowSize /*size*/) {}
  /// These two give false if the display cannot show that.
  virtual bool set_borderless() { return false; }
  virtual bool set_fullscreen(WindowSize /*size*/) { return false; }
  virtual void set_vsync(bool /*on*/) {}

  // Text

  /// `caret` is the top of the caret. It is called again when that moves.
  virtual void start_text_input(Vec2 /*caret*/, float /*height*/) {}
  virtual void stop_text_input() {}
  /// By default, the game has a clipboard of its own.
  virtual std::string clipboard() const { return clipboard_; }
  virtual void set_clipboard(const std::string& text) { clipboard_ = text; }
  /// The character that the player's layout puts on a key, or 0.
  virtual char32_t key_symbol(Key key) const { return us_symbol(key); }
  /// A tag such as "pt-BR", or several with the favourite first: "ca:de:en". By default they come
  /// from `LANGUAGE`, `LC_ALL`, `LC_MESSAGES` and `LANG`, or from Windows.
  virtual std::string language() const;

  // The system

  /// Runs a gamepad's heavy and light motor, each from 0 to 1, for at most `length`.
  virtual void rumble(int /*pad*/, float /*low*/, float /*high*/, Duration /*length*/) {}
  /// True while the window is minimised or lacks the focus. False puts back what was before.
  virtual void allow_screensaver(bool /*allowed*/) {}
  /// Takes the lines of the player's `gamecontrollerdb.txt`.
  virtual void add_gamepad_mappings(const std::string& /*lines*/) {}
  /// The name that those lines have for this system, such as "Linux".
  virtual std::string system_name() const;
  /// A folder for the game of that name, in UTF-8. It is asked for only on a system that has no
  /// usual place, such as a phone.
  virtual std::string data_folder(const std::string& /*name*/) { return {}; }

 private:
  std::string clipboard_;
};

}  // namespace entracte::backend
