#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <entracte/graphics/color.hpp>
#include <entracte/input/vec2.hpp>

namespace entracte::detail {

/// Row by row from the top. If there can be none, `error` says why.
struct Screenshot {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels{};
  std::string error{};
};

struct DrawMode {
  bool rasterise = true;  ///< False when nobody will see the frame.
  bool list_text = false;
};

/// What the loop needs from whatever draws. The states draw between `begin` and `end`. As it
/// stands, it is the picture of a game that has no renderer.
class Picture {
 public:
  virtual ~Picture() = default;

  /// Fits the logical size to the window as it is now, and clears.
  virtual void begin(DrawMode /*mode*/) {}
  /// Flushes what is batched.
  virtual void end() {}

  /// The frame just ended, which was rasterised.
  virtual Screenshot capture() {
    return {.error = "there is no screenshot, as the game has no renderer. Give its Host one"};
  }
  /// The texts of the frame just ended, if it listed them.
  virtual std::vector<std::string> texts() const { return {}; }

  /// Between the window's pixels and logical coordinates, for the window as it is now.
  virtual Vec2 to_logical(Vec2 pixel) const { return pixel; }
  virtual Vec2 to_pixels(Vec2 logical) const { return logical; }

  /// The renderer has lost its textures.
  virtual void lost() {}
};

}  // namespace entracte::detail
