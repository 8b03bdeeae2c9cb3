#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <entracte/backend/services.hpp>
#include <entracte/backend/viewport.hpp>
#include <entracte/graphics/color.hpp>

namespace entracte::backend {

/// A corner of a triangle. `x` and `y` are pixels from the top left corner of the target's area;
/// `u` and `v` go from 0 to 1, from the texture's top left corner. `color` multiplies the texel.
struct RenderVertex {
  float x, y;
  Color color;
  float u, v;
};

/// How a colour `s` with alpha `a` combines with the colour `d` and alpha `b` that are there.
enum class BlendMode : std::uint8_t {
  replace,        ///< Colour `s`, alpha `a`.
  normal,         ///< Colour `s * a + d * (1 - a)`, alpha `a + b * (1 - a)`.
  add,            ///< Colour `s * a + d`, alpha `b`.
  premultiplied,  ///< Colour `s + d * (1 - a)`, alpha as `normal`. Only layers are drawn with it.
};

/// A texture or a layer. The host destroys it before its renderer.
class Texture {
 public:
  virtual ~Texture() = default;
  /// `pixels` are the rows of `area`, from the top down. It is never called on a layer.
  virtual void update(PixelRect area, std::span<const Color> pixels) = 0;
};

struct TextureOptions {
  bool alpha = true;  ///< Otherwise every pixel reads as opaque, whatever was written.
};

/// How a run of triangles is drawn.
struct Material {
  Texture* texture = nullptr;  ///< Null counts as white.
  BlendMode blend = BlendMode::normal;
  bool smooth = true;  ///< Linear filtering, or else the nearest texel. Edges are clamped.

  friend bool operator==(const Material&, const Material&) = default;
};

/// Where drawing goes.
struct Target {
  Texture* layer = nullptr;  ///< Null for the window.
  PixelSize size{};          ///< Of the whole window or layer.
  Viewport view{};           ///< `view.area` is the part to draw in, from the top left corner.
  /// The game may draw there too, and expects `view.logical` to fill the area.
  bool shared = false;
  /// False if nobody will see it. The host then draws nothing, and the game's drawing may be cut.
  bool seen = true;
};

/// Whole texels stretched over whole pixels.
struct Copy {
  PixelRect from;
  PixelRect to;
  PixelRect scissor;
  Color tint;
  bool flip_x;
  bool flip_y;
};

struct RendererFeatures {
  int max_texture_side = 2048;
  /// It has `create_layer` and `read`. Without them, each transition is a fade through a colour.
  bool layers = false;
  /// The game may draw past the `Canvas` at any moment, so each `Canvas` call is handed over at
  /// once, except in a `Canvas::batch`. See also `Services::provide_for_drawing`.
  bool shared = true;
  /// The game's own drawing may be right only in the window, as when it binds the window by name.
  /// A transition then draws each whole picture there, and takes it with `copy_window`.
  bool pictures_in_window = false;
  /// It is quick only at upright rectangles, snaps vertices to whole pixels and lacks
  /// `premultiplied`. The host then builds shapes from rectangles, and draws images with `copy`.
  bool blitter = false;
};

/// Draws for a `Host`. The first four methods are enough for every screen.
///
/// The game's own code may run between any two calls. So each call, and each of a `Texture`,
/// leaves the graphics state as it found it, except that `set_target` lasts until `end`.
class Renderer {
 public:
  virtual ~Renderer() = default;

  /// Its content is undefined until it is updated. Null if there is no room for it.
  virtual std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) = 0;
  /// Sends all drawing there, the game's own too.
  virtual void set_target(const Target& target) = 0;
  /// Fills the whole window or layer, and resets its depth and stencil.
  virtual void clear(Color color) = 0;
  /// Draws triangles of either winding, three indices each, with no depth test. The host has cut
  /// them to the `Canvas`'s clip; the renderer cuts them to the target's area.
  virtual void draw(const Material& material, std::span<const RenderVertex> vertices,
                    std::span<const int> indices) = 0;

  /// It is asked once.
  virtual RendererFeatures features() const { return {}; }
  virtual void provide(Services& /*services*/) {}

  /// These surround each frame, and each picture that a transition takes between frames. They do
  /// not nest. `begin` notes the game's target and viewport, and `end` puts them back.
  virtual void begin() {}
  virtual void end() {}

  /// A texture that can be a target. It has depth and stencil if the game can use those.
  virtual std::unique_ptr<Texture> create_layer(PixelSize /*size*/, TextureOptions /*options*/) {
    return nullptr;
  }
  /// Asked when a layer is finished. False if the game has chosen another target since
  /// `set_target`: the host then takes its pictures from the window.
  virtual bool kept_target() const { return true; }
  /// Copies rows out of the window or layer, from the top down. `area` is measured from the corner
  /// of the whole. False if it cannot, and then there are no screenshots.
  virtual bool read(PixelRect /*area*/, std::span<Color> /*pixels*/) { return false; }
  /// Fills an opaque layer with the window's area, which is the target and has the same size. If it
  /// gives false, the host uses `read`, which is slower.
  virtual bool copy_window(Texture& /*layer*/) { return false; }

  /// Only for a `blitter`.
  virtual void copy(const Material& /*material*/, const Copy& /*copy*/) {}
};

/// A renderer that draws in memory, with every feature. Headless runs use it; `read` gives its
/// pixels.
std::unique_ptr<Renderer> make_software_renderer();

}  // namespace entracte::backend
