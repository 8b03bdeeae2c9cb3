#pragma once

#include "platform/viewport.hpp"

#include <cstdint>
#include <memory>
#include <span>

namespace entracte::detail {

struct Rgba {
  std::uint8_t r, g, b, a;
};

/// Positions are pixels from the corner of the area being drawn; `u` and `v` go from 0 to 1.
struct RenderVertex {
  float x, y;
  Rgba color;
  float u, v;
};

enum class BlendMode : std::uint8_t { replace, normal, add, premultiplied };

/// Must not outlive its renderer.
class Texture {
 public:
  virtual ~Texture() = default;
  /// `pixels` are tightly packed rows of red, green, blue and alpha bytes.
  virtual void update(PixelRect area, const void* pixels) = 0;
};

struct TextureOptions {
  bool alpha = true;    ///< Otherwise every pixel reads as opaque, whatever was written.
  bool target = false;  ///< It can be drawn into.
};

/// How a run of triangles is drawn.
struct Material {
  Texture* texture = nullptr;
  BlendMode blend = BlendMode::normal;
  bool smooth = true;

  friend bool operator==(const Material&, const Material&) = default;
};

struct Copy {
  PixelRect from;
  PixelRect to;
  PixelRect scissor;
  Rgba tint;
  bool flip_x;
  bool flip_y;
};

/// What the graphics layer needs of a back end.
class Renderer {
 public:
  virtual ~Renderer() = default;

  virtual PixelSize output_size() const = 0;
  virtual int max_texture_side() const = 0;
  /// A software renderer snaps vertices to whole pixels, has no `premultiplied` blending, and is
  /// quick only for upright rectangles of one colour.
  virtual bool is_software() const = 0;

  /// Null if the renderer cannot make one.
  virtual std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) = 0;

  /// Sends all drawing to `view.area` of `target`, or of the window if that is null.
  virtual void aim(Texture* target, const Viewport& view) = 0;
  /// False if the game has since chosen another target.
  virtual bool still_aimed() const = 0;
  /// From now on the game draws with the native renderer too: in logical coordinates, and with its
  /// own settings left alone by `draw`.
  virtual void share() = 0;
  /// Makes what the game draws natively cost little, until the next `aim`.
  virtual void mute() = 0;

  /// Fills the whole target.
  virtual void clear(Rgba color) = 0;
  /// Fills what lies outside the area with black.
  virtual void clear_borders() = 0;
  virtual void draw(const Material& material, std::span<const RenderVertex> vertices,
                    std::span<const int> indices) = 0;
  /// Stretches whole texels over whole pixels.
  virtual void copy(const Material& material, const Copy& copy) = 0;
  /// Reads part of the target, laid out as for `Texture::update`. Without `alpha`, as opaque.
  virtual void read(PixelRect area, void* pixels, bool alpha) = 0;
};

}  // namespace entracte::detail
