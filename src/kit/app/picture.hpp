#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/input/events.hpp>

namespace entracte {
class Stack;
}

namespace entracte::detail {

/// 8-bit RGBA, row by row from the top.
struct Screenshot {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

struct DrawMode {
  bool rasterise = true;  ///< False when nobody will see the frame.
  bool list_text = false;
};

/// What the loop needs from whatever draws. A frame is `begin`, `draw_game`, the overlay's draw
/// and `end`; then it may be captured, and the loop presents it.
class Picture {
 public:
  virtual ~Picture() = default;

  /// Fits the logical size to the window as it is now, and clears.
  virtual void begin(DrawMode mode) = 0;
  /// Draws the game's stack, and any transition.
  virtual void draw_game(Stack& stack, float alpha) = 0;
  /// Flushes what is batched.
  virtual void end() = 0;

  /// The frame just ended, which was rasterised.
  virtual Screenshot capture() = 0;
  /// The texts of the frame just ended, if it listed them.
  virtual std::vector<std::string> texts() const = 0;

  /// Between the window's pixels and logical coordinates, for the window as it is now.
  virtual Vec2 to_logical(Vec2 pixel) const = 0;
  virtual Vec2 to_pixels(Vec2 logical) const = 0;

  /// The renderer has lost what was drawn into its targets; with `device`, every texture.
  virtual void lost(bool /*device*/) {}
};

}  // namespace entracte::detail
