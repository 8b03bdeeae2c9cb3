#pragma once

#include <string>
#include <vector>

#include <entracte/input/events.hpp>

namespace entracte::platform {

struct Extent {
  int width = 0;
  int height = 0;
};

/// A window and the desktop around it. Sizes are in the system's window units, which are pixels
/// except on some high-density displays.
class Window {
 public:
  virtual ~Window() = default;

  virtual Extent size() const = 0;
  /// Pixels for each window unit.
  virtual Vec2 density() const = 0;
  /// The room that the desktop has for a window.
  virtual Extent desktop() const = 0;
  virtual std::vector<Extent> display_sizes() const = 0;
  /// Frames a second, or 0 if unknown.
  virtual double refresh_rate() const = 0;
  /// False while minimised or hidden.
  virtual bool visible() const = 0;

  virtual void show() = 0;
  virtual void set_windowed(Extent size) = 0;
  virtual bool set_borderless() = 0;
  virtual bool set_fullscreen(Extent size) = 0;
  virtual void set_vsync(bool on) = 0;
  virtual void present() = 0;

  virtual void set_title(const std::string& title) = 0;
  virtual void show_cursor(bool shown) = 0;
  /// The caret's top and height are in window units.
  virtual void start_text_input(Vec2 caret, float height) = 0;
  virtual void stop_text_input() = 0;
  virtual std::string clipboard() const = 0;
  virtual void set_clipboard(const std::string& text) = 0;
  virtual char32_t key_symbol(Key key) const = 0;
  /// The player's language as a tag, or empty.
  virtual std::string language() const = 0;
};

}  // namespace entracte::platform
