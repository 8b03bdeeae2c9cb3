#pragma once

#include <entracte/graphics/image.hpp>

#include "graphics/backend_names.hpp"

namespace entracte::detail {

class Graphics;

/// A borrowed function without arguments. Unlike `std::function`, it never allocates.
class Drawing {
 public:
  template <class Draw>
  Drawing(const Draw& draw)
      : draw_(&draw), call_([](const void* f) { (*static_cast<const Draw*>(f))(); }) {}
  void operator()() const { call_(draw_); }

 private:
  const void* draw_;
  void (*call_)(const void*);
};

/// Turns drawing into an image of the viewport's size.
class Offscreen {
 public:
  enum class Ground : std::uint8_t { opaque, clear };

  /// A picture for this frame only. Empty if there is no viewport, or if it should have a clear
  /// ground and cannot.
  Image live(Graphics& g, Ground ground, Drawing draw);
  /// A picture whose pixels are in memory, so that it outlasts the renderer's targets.
  Image snapshot(Graphics& g, Ground ground, Drawing draw);
  /// An opaque picture of `Canvas` calls, for this frame only. It may be smaller than the viewport,
  /// and leaves the window alone if it can.
  Image part(Graphics& g, PixelSize size, Drawing draw);

 private:
  /// With `copy`, these read the picture into that.
  Image whole(Graphics& g, Ground ground, Drawing draw, Image* copy);
  Image in_layer(Graphics& g, PixelSize size, Ground ground, Drawing draw, Image* copy);
  Image in_window(Graphics& g, PixelSize size, Drawing draw, Image* copy);
  Texture* layer(Graphics& g, PixelSize size, Ground ground);

  Image target_;
  Image copy_;
};

/// Makes `copy` a picture of what has been drawn in `area` so far, and returns it.
Image read_picture(Graphics& g, PixelRect area, Image& copy);

}  // namespace entracte::detail
