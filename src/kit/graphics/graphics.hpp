#pragma once

#include <entracte/graphics/canvas.hpp>

#include <utility>
#include <vector>

#include "graphics/drawn_texts.hpp"
#include "graphics/output.hpp"
#include "graphics/painter.hpp"
#include "graphics/text/layout_cache.hpp"
#include "graphics/textures.hpp"

namespace entracte::detail {

/// What `Canvas::save` keeps.
struct DrawState {
  Affine to_pixels;
  Edges clip;
  /// The sides of rotated clips, which narrow `clip` further.
  std::vector<HalfPlane> slants{};
  float opacity = 1;
  Blend blend = Blend::normal;
};

/// The parts behind one `Canvas`, and the order in which a frame uses them.
class Graphics {
 public:
  Graphics(Renderer& renderer, const GraphicsOptions& options);

  Canvas& canvas() { return canvas_; }
  static Graphics& of(Canvas& canvas) { return canvas.graphics_; }
  const GraphicsOptions& options() const { return output.options(); }
  bool blitter() const { return output.features().blitter; }
  /// Whether a transition's whole pictures are drawn in the window, and taken from there.
  bool pictures_in_window() const { return avoid_targets || output.features().pictures_in_window; }
  const DrawStats& last_stats() const { return last_stats_; }

  void begin_frame(bool rasterize, bool list_text);
  void end_frame();
  /// The renderer has lost every texture.
  void discard_textures();

  /// Sends drawing somewhere else for as long as it lives, inside a frame or not.
  class Pass {
   public:
    /// Into `layer`, which is no larger than the viewport, or else into the window. It starts with
    /// a clear ground, or else in the background colour.
    Pass(Graphics& graphics, Texture* layer, PixelSize size, bool clear_ground);
    ~Pass();
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

   private:
    Graphics& graphics_;
    DrawState outer_state_;
    Output::Aim outer_aim_;
  };

  /// Brackets one drawing call. It is false if there is nothing to do.
  class Call {
   public:
    explicit Call(Graphics& graphics);
    ~Call();
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    explicit operator bool() const { return shows_; }

   private:
    Graphics& graphics_;
    bool shows_;
  };
  /// Hands the batch over, if the game may draw past the Canvas next.
  void keep_order() {
    if (output.shared() && open_batches == 0) batch.flush();
  }

  Brush brush(Paint paint, const Edges& bounds, float opacity = 1) const {
    return {paint, bounds, state.to_pixels, state.opacity * opacity, state.blend};
  }

  bool reduced_motion = false;
  /// A game has been seen to choose render targets of its own, so pictures are read from the
  /// window.
  bool avoid_targets = false;
  int open_batches = 0;  ///< Of `Canvas::batch`.
  DrawState state;
  std::vector<DrawState> saved;
  DrawStats stats;
  Batch batch;
  Output output;
  Atlas atlas;
  Painter painter;
  Textures textures;
  LayoutCache layouts;
  DrawnTexts texts;

  // Scratch space, kept so that a frame allocates nothing.
  Outline outline;
  std::vector<Vec2> points;
  std::vector<Vertex> vertices;
  std::vector<std::pair<char32_t, Vec2>> pictures_in_text;

 private:
  /// Drops the transform, clip, opacity and blending.
  void reset_state();

  Canvas canvas_{*this};
  DrawStats last_stats_;
};

}  // namespace entracte::detail
