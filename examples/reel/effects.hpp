#pragma once

#include <entracte/graphics.hpp>

#include <vector>

/// Each effect draws itself as it looks after `t` seconds.
namespace reel {

class Plasma {
 public:
  void draw(entracte::Canvas& canvas, float t);

 private:
  entracte::Image pixels_{320, 180};
};

class Tunnel {
 public:
  Tunnel();
  void draw(entracte::Canvas& canvas, float t);

 private:
  /// Where a pixel's ray meets the wall.
  struct Ray {
    int depth;
    int angle;
    int light;
  };
  entracte::Image pixels_{480, 270};
  std::vector<Ray> rays_;
};

struct Starfield {
  static void draw(entracte::Canvas& canvas, float t);
};

struct Solid {
  static void draw(entracte::Canvas& canvas, float t);
};

}  // namespace reel
