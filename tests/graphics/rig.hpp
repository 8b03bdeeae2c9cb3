#pragma once

#include <entracte/entracte.hpp>
#include <entracte/graphics.hpp>

#include <gmock/gmock.h>

#include <functional>
#include <memory>
#include <optional>
#include <ostream>

#include "graphics/canvas_picture.hpp"

namespace entracte {
void PrintTo(Color color, std::ostream* out);
void PrintTo(const Image& image, std::ostream* out);
}  // namespace entracte

namespace entracte::testing {

using Draw = std::function<void(Canvas&)>;

inline constexpr Color red = rgb(0xff0000);
inline constexpr Color green = rgb(0x00ff00);
inline constexpr Color blue = rgb(0x0000ff);

/// A state that only draws.
class Drawn : public State {
 public:
  explicit Drawn(Draw draw, Layer layer = layer::screen) : State(layer), draw_(std::move(draw)) {}

 private:
  void on_draw(const Frame& /*frame*/) override { draw_(use<Canvas>()); }
  Draw draw_;
};

/// A renderer and the hidden window that it draws in.
class Screen {
 public:
  virtual ~Screen() = default;
  virtual backend::Renderer& renderer() = 0;
  virtual backend::PixelSize size() const = 0;
  virtual void resize(backend::PixelSize size) = 0;
  /// False if the pixels keep their first size, as those of an off-screen OpenGL surface do.
  virtual bool resizes() const { return true; }
};

/// Each test program that links these tests defines it, for its own renderer.
std::unique_ptr<Screen> open_screen(backend::PixelSize size);
/// The kit's own renderer, to compare with.
std::unique_ptr<Screen> open_software_screen(backend::PixelSize size);

/// A stack with a Canvas on a screen.
class Rig {
 public:
  explicit Rig(int width = 200, int height = 100, bool pixel_exact = false,
               decltype(&open_screen) open = open_screen);
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;

  Stack& stack() { return *stack_; }
  Canvas& canvas() { return picture_->graphics().canvas(); }
  detail::CanvasPicture& picture() { return *picture_; }
  bool resizes() const { return screen_->resizes(); }
  void resize(int width, int height) { screen_->resize({width, height}); }

  /// Draws the stack, and then `over` it.
  void run_frame(const Draw& over = {}, detail::DrawMode mode = {});
  /// The same, and gives the window's pixels.
  Image frame(const Draw& over = {});

 private:
  std::unique_ptr<Screen> screen_;
  std::optional<detail::CanvasPicture> picture_;
  std::optional<Stack> stack_;
};

/// Two pixels by two: red and green, above blue and white.
Image quarters();

/// The mean difference of a colour channel, from 0 to 255.
double difference(const Image& a, const Image& b);
/// How many pixels' worth of white there is, going by the green channel.
double ink(const Image& image);
/// The box around all that is not black.
Rect ink_bounds(const Image& image);
/// How many pixels are neither black nor fully green.
int partly_covered(const Image& image);

MATCHER_P2(IsNear, color, tolerance, "") {
  return std::abs(arg.r - color.r) <= tolerance && std::abs(arg.g - color.g) <= tolerance &&
         std::abs(arg.b - color.b) <= tolerance;
}

}  // namespace entracte::testing
