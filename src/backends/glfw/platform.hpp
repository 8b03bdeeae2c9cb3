#pragma once

#include <optional>
#include <string>
#include <vector>

#include <entracte/adapters/glfw.hpp>
#include <entracte/backend/platform.hpp>

namespace entracte::detail {

/// Keeps failures that are expected, such as an empty clipboard, from the game's error callback.
class QuietGlfw {
 public:
  QuietGlfw() : callback_(glfwSetErrorCallback(nullptr)) {}
  QuietGlfw(const QuietGlfw&) = delete;
  QuietGlfw& operator=(const QuietGlfw&) = delete;
  ~QuietGlfw() { glfwSetErrorCallback(callback_); }

 private:
  GLFWerrorfun callback_;
};

/// A GLFW window that the game has made.
class GlfwPlatform final : public backend::Platform {
 public:
  explicit GlfwPlatform(GLFWwindow* window);

  /// For a window that may have been destroyed: the calls that a host's end makes do nothing.
  void forget_window() { window_ = nullptr; }

  void poll(backend::EventSink& sink) override;
  WindowSize size() const override { return size_; }
  WindowFeatures features() const override;
  void provide(backend::Services& services) override { services.provide(*window_); }

  backend::PixelSize pixel_size() const override { return pixel_size_; }
  bool visible() const override;
  bool present() override;
  void set_title(const std::string& title) override;
  void set_cursor(backend::CursorMode mode) override;

  WindowMode mode() const override;
  WindowSize desktop() const override;
  std::vector<WindowSize> display_sizes() const override;
  double refresh_rate() const override;
  void set_windowed(WindowSize wanted) override;
  bool set_borderless() override;
  bool set_fullscreen(WindowSize wanted) override;
  void set_vsync(bool on) override;

  void start_text_input(Vec2 /*caret*/, float /*height*/) override { text_input_ = true; }
  void stop_text_input() override { text_input_ = false; }
  std::string clipboard() const override;
  void set_clipboard(const std::string& text) override;
  char32_t key_symbol(Key key) const override { return GlfwTranslator::symbol(key); }
  void add_gamepad_mappings(const std::string& lines) override;

 private:
  GLFWmonitor* monitor() const;
  GLFWvidmode desktop_mode(GLFWmonitor* display) const;
  void cover(GLFWmonitor* display, WindowSize size, int rate);
  void wait_for_size(WindowSize wanted);
  void measure();

  GLFWwindow* window_;
  GlfwTranslator translator_;
  // Measured once a frame. On X11 each question is a round trip, and each mouse event needs both.
  WindowSize size_;
  backend::PixelSize pixel_size_;
  /// While the window is full screen, GLFW gives the display's present mode and not the desktop's.
  std::optional<GLFWvidmode> covered_desktop_;
  std::optional<bool> vsync_;
  bool text_input_ = false;
};

}  // namespace entracte::detail
