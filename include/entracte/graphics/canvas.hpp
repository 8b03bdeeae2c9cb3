#pragma once

#include <entracte/graphics/color.hpp>
#include <entracte/graphics/image.hpp>
#include <entracte/graphics/rect.hpp>
#include <entracte/graphics/text.hpp>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string_view>

namespace entracte {

namespace detail {
class Graphics;
}

/// How new drawing combines with what is there. `add` brightens, as light does.
enum class Blend : std::uint8_t { normal, add };

/// A corner of a triangle in `Canvas::draw_mesh`.
struct Vertex {
  Vec2 position{};
  Vec2 uv{};  ///< Where in the image, from 0 to 1.
  Color color = colors::white;
};

/// What one frame cost.
struct DrawStats {
  int draw_calls = 0;         ///< Batches handed to the renderer.
  int vertices = 0;           ///< In all those batches.
  int texts_shaped = 0;       ///< Texts that were not in the layout cache.
  int glyphs_rasterized = 0;  ///< Glyphs that were not in the atlas.
  int images_uploaded = 0;    ///< Images that were new or had changed.
  int offscreen_passes = 0;   ///< Pictures drawn for a transition.
};

/// Draws shapes, images and text in logical coordinates, at the display's full resolution. A state
/// gets it with `use<Canvas>()` and draws in `on_draw`; sizes and measuring work in any hook.
class Canvas {
 public:
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// The logical resolution.
  Vec2 size() const;
  Rect bounds() const { return {0, 0, size().x, size().y}; }
  /// Display pixels per logical unit, before any transform.
  float pixel_scale() const;
  /// False when nobody will see what is drawn now, as in most frames of a headless run. Drawing
  /// then costs next to nothing, and so can the work that only makes pixels.
  bool visible() const;

  /// Fills all that the clip allows, whatever the transform.
  void clear(Paint paint);

  /// Upright rectangles snap to display pixels, so that they are sharp and tile without seams.
  void fill_rect(Rect rect, Paint paint);
  void fill_rounded_rect(Rect rect, float radius, Paint paint);
  void fill_circle(Vec2 center, float radius, Paint paint);
  /// Any polygon, convex or not.
  void fill_polygon(std::span<const Vec2> points, Paint paint);
  void fill_polygon(std::initializer_list<Vec2> points, Paint paint) {
    fill_polygon(std::span(points.begin(), points.size()), paint);
  }

  /// The outlines of rectangles and circles lie inside the shape.
  void stroke_rect(Rect rect, Paint paint, float width = 1);
  void stroke_rounded_rect(Rect rect, float radius, Paint paint, float width = 1);
  void stroke_circle(Vec2 center, float radius, Paint paint, float width = 1);
  /// Lines are centred on their points, with round ends and joints.
  void stroke_polygon(std::span<const Vec2> points, Paint paint, float width = 1);
  void draw_line(Vec2 from, Vec2 to, Paint paint, float width = 1);
  void draw_lines(std::span<const Vec2> points, Paint paint, float width = 1);
  void draw_lines(std::initializer_list<Vec2> points, Paint paint, float width = 1) {
    draw_lines(std::span(points.begin(), points.size()), paint, width);
  }

  /// A soft spot that fades to nothing at `radius`. Cheap enough for particles.
  void draw_glow(Vec2 center, float radius, Color color);
  /// A rounded rectangle whose edge fades out over `blur` to either side.
  void draw_shadow(Rect rect, float radius, float blur, Color color);

  /// Stretches an image over a rectangle.
  void draw_image(const Image& image, Rect to, const ImageStyle& style = {});
  /// Draws an image from its top left corner, one logical unit to a pixel.
  void draw_image_at(const Image& image, Vec2 position, const ImageStyle& style = {});
  /// Draws triangles, three indices each, with hard edges so that they join without seams. With an
  /// empty image they have the vertices' colours alone.
  void draw_mesh(const Image& image, std::span<const Vertex> vertices,
                 std::span<const int> indices);

  /// Draws UTF-8 text, aligned to a point. Invalid bytes become replacement marks.
  void draw_text(std::string_view text, Vec2 at, const TextStyle& style = {});
  /// Draws text aligned within a box. It wraps at the box's width, and ends in an ellipsis after
  /// the last line that fits; the first line is always drawn.
  void draw_text_in(std::string_view text, Rect box, const TextStyle& style = {});
  /// The width of the longest line, and `size * line_height` for each line.
  Vec2 measure_text(std::string_view text, const TextStyle& style = {});
  /// For one line of text: how far from its left edge a caret before byte `offset` stands.
  float caret_position(std::string_view text, std::size_t offset, const TextStyle& style = {});
  /// For one line of text: the byte offset of the caret nearest to `x`, from its left edge.
  std::size_t caret_offset(std::string_view text, float x, const TextStyle& style = {});

  /// Puts back the transform, clip, opacity and blending when it is destroyed.
  class [[nodiscard]] Saved {
   public:
    ~Saved();
    Saved(const Saved&) = delete;
    Saved& operator=(const Saved&) = delete;

   private:
    friend class Canvas;
    explicit Saved(detail::Graphics& graphics);
    detail::Graphics& graphics_;
    std::size_t depth_;
  };
  /// `auto saved = canvas.save();` limits the calls below to the enclosing block. In any case
  /// they do not reach the next state.
  Saved save();

  void translate(Vec2 by);
  void scale(float factor) { scale(factor, factor); }
  void scale(float x, float y);
  /// Turns clockwise about the origin.
  void rotate(float radians);
  /// Narrows drawing to a rectangle, which turns with the transform.
  void clip(Rect rect);
  /// Multiplies the opacity of each thing drawn.
  void fade(float opacity);
  void set_blend(Blend blend);

  /// Hands what has been drawn to the renderer when it is destroyed.
  class [[nodiscard]] Batched {
   public:
    ~Batched();
    Batched(const Batched&) = delete;
    Batched& operator=(const Batched&) = delete;

   private:
    friend class Canvas;
    explicit Batched(detail::Graphics& graphics);
    detail::Graphics& graphics_;
  };
  /// Where the game can also draw past the `Canvas`, as with OpenGL, each call is a draw call, to
  /// keep the order. `auto batch = canvas.batch();` promises that the enclosing block draws only
  /// with the `Canvas`, so that its calls are handed over together.
  Batched batch();

  /// The cost of the last finished frame, with any work since the one before it.
  DrawStats stats() const;

 private:
  friend class detail::Graphics;
  explicit Canvas(detail::Graphics& graphics) : graphics_(graphics) {}
  detail::Graphics& graphics_;
};

}  // namespace entracte
