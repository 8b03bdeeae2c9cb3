#pragma once

// The game's own 3D drawing, in plain OpenGL 3.3. It knows nothing of Entracte.

#include <array>

struct Point {
  float x = 0;
  float y = 0;
  float z = 0;
};

/// With no yaw it looks along z, and x is to its right. Angles are in radians.
struct Camera {
  Point at{0, 1.6f, -14};
  float yaw = 0;
  float pitch = 0.08f;
};

inline constexpr std::array<Point, 5> lanterns{
    {{0, 1.5f, 0}, {-5, 1.2f, -4}, {5.5f, 1.2f, -2}, {-3, 1.2f, 6}, {9, 1.2f, 10}}};

/// A ring of stones at sunset. It needs a current context with a depth buffer, and its objects
/// last as long as that.
class Scene {
 public:
  Scene();

  /// Fills the viewport, which is 16 by 9. Each bit of `taken` leaves out one lantern.
  void draw(const Camera& camera, float seconds, unsigned taken) const;
  /// Whether someone could stand there.
  static bool is_free(Point at);

 private:
  unsigned program_ = 0;
  unsigned vertices_ = 0;
  int stone_corners_ = 0;
};
