#include "glfw/platform.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <thread>

namespace entracte::detail {
namespace {

std::span<const GLFWvidmode> modes_of(GLFWmonitor* display) {
  int count = 0;
  const GLFWvidmode* const modes = display ? glfwGetVideoModes(display, &count) : nullptr;
  return {modes, static_cast<std::size_t>(count)};
}

int overlap(int start, int length, int other_start, int other_length) {
  return std::max(
      0, std::min(start + length, other_start + other_length) - std::max(start, other_start));
}

}  // namespace

GlfwPlatform::GlfwPlatform(GLFWwindow* window) : window_(window), translator_(window) { measure(); }

void GlfwPlatform::measure() {
  WindowSize size;
  glfwGetWindowSize(window_, &size.width, &size.height);
  if (size.width <= 0 || size.height <= 0) return;  // Minimised, on Windows.
  size_ = size;
  glfwGetFramebufferSize(window_, &pixel_size_.w, &pixel_size_.h);
}

void GlfwPlatform::poll(backend::EventSink& sink) {
  measure();
  // The game sets the flag too. A state may refuse, so it is set again only when the game is over.
  const bool closing = glfwWindowShouldClose(window_) != 0;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  // The key that opens a text field is not typed into it.
  const bool typing = text_input_;
  for (const InputEvent& event : translator_.translate()) {
    if (std::holds_alternative<CloseRequested>(event)) continue;
    if (typing || !std::holds_alternative<TextInput>(event)) sink.send(event);
  }
  if (closing) sink.send(CloseRequested{});
}

WindowFeatures GlfwPlatform::features() const {
  return {.modes = true, .sizes = true, .vsync = true, .mouse_capture = true};
}

bool GlfwPlatform::visible() const {
  return window_ && glfwGetWindowAttrib(window_, GLFW_VISIBLE) &&
         !glfwGetWindowAttrib(window_, GLFW_ICONIFIED);
}

bool GlfwPlatform::present() {
  glfwSwapBuffers(window_);
  glfwPollEvents();
  return true;
}

void GlfwPlatform::set_title(const std::string& title) {
  if (window_) glfwSetWindowTitle(window_, title.c_str());
}

void GlfwPlatform::set_cursor(backend::CursorMode mode) {
  if (!window_) return;
  if (mode == backend::CursorMode::captured) {
    if (glfwRawMouseMotionSupported()) glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
  } else {
    const bool hidden = mode == backend::CursorMode::hidden;
    glfwSetInputMode(window_, GLFW_CURSOR, hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
  }
  translator_.cursor_mode_changed();
}

// The display that shows most of the window. Wayland does not tell, and gets the first.
GLFWmonitor* GlfwPlatform::monitor() const {
  if (GLFWmonitor* const covered = glfwGetWindowMonitor(window_)) return covered;
  const QuietGlfw quiet;
  int x = 0;
  int y = 0;
  glfwGetWindowPos(window_, &x, &y);
  int count = 0;
  GLFWmonitor** const all = glfwGetMonitors(&count);
  GLFWmonitor* best = glfwGetPrimaryMonitor();
  int most = 0;
  for (int i = 0; count > 1 && i < count; ++i) {
    backend::PixelRect area;
    glfwGetMonitorWorkarea(all[i], &area.x, &area.y, &area.w, &area.h);
    const int shown =
        overlap(x, size_.width, area.x, area.w) * overlap(y, size_.height, area.y, area.h);
    if (shown <= most) continue;
    most = shown;
    best = all[i];
  }
  return best;
}

GLFWvidmode GlfwPlatform::desktop_mode(GLFWmonitor* display) const {
  if (glfwGetWindowMonitor(window_)) {
    if (covered_desktop_) return *covered_desktop_;
    // The game has begun in full screen. GLFW lists the largest mode last.
    if (const auto modes = modes_of(display); !modes.empty()) return modes.back();
  }
  const GLFWvidmode* const now = display ? glfwGetVideoMode(display) : nullptr;
  return now ? *now : GLFWvidmode{};
}

WindowMode GlfwPlatform::mode() const {
  if (!glfwGetWindowMonitor(window_)) return WindowMode::windowed;
  return size_ == desktop() ? WindowMode::borderless : WindowMode::fullscreen;
}

WindowSize GlfwPlatform::desktop() const {
  const GLFWvidmode mode = desktop_mode(monitor());
  return {mode.width, mode.height};
}

std::vector<WindowSize> GlfwPlatform::display_sizes() const {
  std::vector<WindowSize> sizes;
  for (const GLFWvidmode& mode : modes_of(monitor())) sizes.push_back({mode.width, mode.height});
  return sizes;
}

double GlfwPlatform::refresh_rate() const {
  GLFWmonitor* const display = monitor();
  const GLFWvidmode* const now = display ? glfwGetVideoMode(display) : nullptr;
  return now ? now->refreshRate : 0;
}

void GlfwPlatform::set_windowed(WindowSize wanted) {
  wanted = {std::clamp(wanted.width, 1, 16384), std::clamp(wanted.height, 1, 16384)};
  measure();
  if (!glfwGetWindowMonitor(window_) && wanted == size_) return;
  if (glfwGetWindowAttrib(window_, GLFW_MAXIMIZED)) glfwRestoreWindow(window_);

  int x = 0;
  int y = 0;
  if (GLFWmonitor* const display = monitor()) {
    const GLFWvidmode room = desktop_mode(display);
    glfwGetMonitorPos(display, &x, &y);
    x += std::max(0, (room.width - wanted.width) / 2);
    y += std::max(0, (room.height - wanted.height) / 2);
  }
  glfwSetWindowMonitor(window_, nullptr, x, y, wanted.width, wanted.height, GLFW_DONT_CARE);
  covered_desktop_.reset();
  wait_for_size(wanted);
}

// GLFW leaves the display alone if a full-screen window asks for the mode that it has.
bool GlfwPlatform::set_borderless() {
  GLFWmonitor* const display = monitor();
  if (!display) return false;
  const GLFWvidmode mode = desktop_mode(display);
  cover(display, {mode.width, mode.height}, mode.refreshRate);
  return true;
}

bool GlfwPlatform::set_fullscreen(WindowSize wanted) {
  // GLFW would take the nearest mode without saying so.
  if (std::ranges::count(display_sizes(), wanted) == 0) return false;
  cover(monitor(), wanted, GLFW_DONT_CARE);
  return true;
}

void GlfwPlatform::cover(GLFWmonitor* display, WindowSize size, int rate) {
  covered_desktop_ = desktop_mode(display);
  glfwSetWindowMonitor(window_, display, 0, 0, size.width, size.height, rate);
  wait_for_size(size);
}

// An X11 window manager answers in its own time, and may refuse.
void GlfwPlatform::wait_for_size(WindowSize wanted) {
  measure();
  for (int tries = 0; tries < 100 && size_ != wanted; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    measure();
  }
  if (vsync_) set_vsync(*vsync_);  // Some drivers forget it with the mode.
}

void GlfwPlatform::set_vsync(bool on) {
  vsync_ = on;
  if (glfwGetCurrentContext() != window_) glfwMakeContextCurrent(window_);
  glfwSwapInterval(on ? 1 : 0);
}

std::string GlfwPlatform::clipboard() const {
  const QuietGlfw quiet;
  const char* const text = glfwGetClipboardString(nullptr);
  return text ? text : "";
}

void GlfwPlatform::set_clipboard(const std::string& text) {
  glfwSetClipboardString(nullptr, text.c_str());
}

void GlfwPlatform::add_gamepad_mappings(const std::string& lines) {
  glfwUpdateGamepadMappings(lines.c_str());
}

}  // namespace entracte::detail
