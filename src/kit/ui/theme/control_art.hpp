#pragma once

#include <optional>
#include <string>

#include <entracte/graphics/canvas.hpp>
#include <entracte/input/binding.hpp>

namespace entracte::detail {

/// The built-in picture of a key, a mouse button or a gamepad's control.
class ControlArt {
 public:
  ControlArt(Canvas& canvas, Font font, Binding binding, PadStyle style, std::string name);

  /// Its width over its height.
  float aspect() const { return aspect_; }

  void operator()(Rect box, Color ink) const;

 private:
  enum class Shape { key, face, shoulder, pill, cross, stick, mouse };

  TextStyle lettering(float height, Color ink) const;
  void outline(Rect box, float radius, Color ink) const;
  void arrow(Vec2 center, float reach, Color ink) const;
  void draw_face(Rect box, Color ink) const;
  void draw_cross(Rect box, Color ink) const;
  void draw_mouse(Rect box, Color ink) const;

  Canvas* canvas_;
  Font font_;
  Binding binding_;
  PadStyle style_;
  std::string name_;
  Shape shape_ = Shape::key;
  std::optional<Vec2> direction_;
  float aspect_ = 1;
};

}  // namespace entracte::detail
