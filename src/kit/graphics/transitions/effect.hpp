#pragma once

#include <entracte/graphics/transitions.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "graphics/geometry.hpp"
#include "graphics/transitions/offscreen.hpp"

namespace entracte::detail {

/// What an effect draws with. The canvas's units are pixels, and all helpers snap to them.
struct Shot {
  Canvas& canvas;
  const Image& from;
  const Image& to;
  float progress;  ///< As eased.
  float t;         ///< The same, kept within 0 to 1.
  bool back;
  Vec2 size;
  Affine from_states;  ///< From the coordinates that the states draw in.
  Offscreen& spare;
  std::shared_ptr<void>& kept;

  /// What an effect keeps from frame to frame of one transition. It always asks for the same type.
  template <class T>
  T& keep() const {
    if (!kept) kept = std::make_shared<T>();
    return *static_cast<T*>(kept.get());
  }

  Edges all() const { return {0, 0, size.x, size.y}; }
  /// The point at those shares of the width and the height.
  Vec2 point_at(Vec2 uv) const { return {uv.x * size.x, uv.y * size.y}; }
  /// The unit vector of a direction.
  Vec2 heading(Direction direction) const;
  /// Where a point that the game named lies; the middle if it named none.
  Vec2 place_of(std::optional<Vec2> point) const;
  /// How far it is to the farthest corner.
  float reach_from(Vec2 point) const;

  void draw(const Image& picture, Color tint = colors::white) const;
  void draw(const Image& picture, const Edges& where, Color tint = colors::white) const;
  /// Draws the part of a picture that belongs at `part`.
  void draw_part(const Image& picture, const Edges& part, const Edges& where,
                 Color tint = colors::white) const;
  void darken(const Edges& box, float amount) const;
  /// The picture's pixels, `size` of them, which may have to be put in `store`. Null if there are
  /// none.
  const Color* pixels_of(const Image& picture, std::vector<Color>& store) const;
};

/// Where a modal, or the picture of a child stack, is on its way in or out.
struct Pose {
  Vec2 shift{};  ///< As a share of the size.
  float scale = 1;
};

struct Move {
  float hidden;  ///< 0 when it is in place.
  bool entering;
  bool back;
  bool modal;
};

class Effect {
 public:
  std::function<void(const Shot&)> draw;
  /// If there is one, a modal moves alone. Otherwise the effect gets whole pictures.
  std::function<Pose(const Move&)> pose{};
  /// Nothing moves, so reduced motion leaves it alone.
  bool calm = false;
  /// It only blends the pictures, so a child stack's need nothing of what lies beneath them.
  bool blends = false;
  /// What it fades through on a renderer that has no layers.
  Color through = colors::black;
  /// It runs the game's code, which may draw past the Canvas.
  bool custom = false;
};

Transition make_transition(AnyDuration duration, Easing easing, Effect effect);
Vec2 heading_of(Direction direction, Vec2 forward, bool back);
void draw_crossfade(const Shot& shot);

inline float blend(float from, float to, float t) { return from + (to - from) * t; }
inline Color gray(float level) { return mix(colors::black, colors::white, level); }

/// 0, evenly up to 1 halfway, and back.
inline float there_and_back(float t) { return 1 - std::abs(2 * t - 1); }
inline float fraction(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

/// About its middle.
inline Edges scaled(const Edges& box, Vec2 by) {
  return Edges::of(box.rect().inset(box.width() * (1 - by.x) / 2, box.height() * (1 - by.y) / 2));
}

/// The progress of one of many things that each take `share` of the time, and start in the order
/// of their `place`, 0 to 1.
inline float staggered(float t, float place, float share) {
  return saturate((t - place * (1 - share)) / share);
}

/// The pixels of an image that an effect makes anew in each frame.
std::span<Color> renew_pixels(Image& image, PixelSize size);

/// From 0 up to 1, and always the same for the same cell.
float noise(int x, int y);
/// The same, blended between whole coordinates.
float smooth_noise(float x, float y);

}  // namespace entracte::detail
