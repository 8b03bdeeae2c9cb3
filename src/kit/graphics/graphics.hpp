#pragma once

#include <entracte/graphics/canvas.hpp>

#include <string>
#include <utility>
#include <vector>

#include "graphics/painter.hpp"
#include "graphics/text/layout_cache.hpp"
#include "graphics/textures.hpp"

namespace entracte::detail {

struct GraphicsOptions {
  PixelSize logical{};
  bool pixel_exact = false;
  Color background = colors::black;
  /// False if no frame will ever be rasterised, so that transitions need no snapshots.
  bool pictures = true;
};

/// What `Canvas::save` keeps.
struct DrawState {
  Affine to_pixels;
  Edges clip;
  float opacity = 1;
  Blend blend = Blend::normal;
};

/// Everything behind one `Canvas`: its frames, its targets and its caches.
class Graphics {
 public:
  Graphics(Renderer& renderer, const GraphicsOptions& options);

  Canvas& canvas() { return canvas_; }
  static Graphics& of(Canvas& canvas) { return canvas.graphics_; }
  /// For the window as it is now.
  Viewport viewport() const;

  void begin_frame(bool rasterize, bool list_text);
  void end_frame();
  /// What the last frame drew, if it listed its texts.
  std::vector<std::string> texts() const;

  /// The game has the native renderer, so from now on each call is handed over at once.
  void share_renderer();
  /// The renderer has lost every texture.
  void discard_textures();
  /// Drops the transform, clip, opacity and blending.
  void reset_state();

  /// Sends drawing somewhere else for as long as it lives, inside a frame or not.
  class Pass {
   public:
    /// Into `target`, which is no larger than the viewport, or else into the window. A `layer`
    /// starts clear, and any other picture in the background colour.
    Pass(Graphics& graphics, Texture* target, bool layer);
    ~Pass();
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

    /// False if the game took the renderer elsewhere meanwhile.
    bool finish();

   private:
    Graphics& graphics_;
    Texture* outer_target_;
    DrawState outer_state_;
    bool outer_visible_;
    bool outer_in_layer_;
  };

  // For the Canvas and the transitions.

  /// Whether drawing now makes pixels.
  bool visible() const { return visible_; }
  /// Whether they go onto a clear ground, to be drawn over something else later.
  bool in_layer() const { return in_layer_; }
  /// Copies out part of what has been drawn so far. Only a layer has alpha.
  void read(PixelRect area, std::span<Color> pixels);
  bool listing_text() const { return listing_; }
  void list_text(std::string_view text);
  /// Returns the setting that it replaces.
  bool set_listing_text(bool on) { return std::exchange(listing_, on); }
  const Viewport& view() const { return view_; }
  /// The viewport in its own pixels.
  Edges whole_area() const;
  bool software() const { return software_; }
  const GraphicsOptions& options() const { return options_; }
  const DrawStats& last_stats() const { return last_stats_; }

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

  Brush brush(Paint paint, const Edges& bounds, float opacity = 1) const {
    return {paint, bounds, state.to_pixels, state.opacity * opacity, state.blend};
  }

  bool reduced_motion = false;
  /// A game has been seen to choose render targets of its own, so pictures are read from the
  /// window.
  bool avoid_targets = false;
  DrawState state;
  std::vector<DrawState> saved;
  DrawStats stats;
  Batch batch;
  Atlas atlas;
  Painter painter;
  Textures textures;
  LayoutCache layouts;

  // Scratch space, kept so that a frame allocates nothing.
  Outline outline;
  std::vector<Vec2> points;
  std::vector<Vertex> vertices;

 private:
  void aim(Texture* target);

  Renderer& renderer_;
  GraphicsOptions options_;
  Canvas canvas_{*this};
  bool software_;
  Viewport view_;
  Texture* target_ = nullptr;
  bool in_frame_ = false;
  bool visible_ = false;
  bool in_layer_ = false;
  bool listing_ = false;
  bool shared_ = false;
  DrawStats last_stats_;
  std::string listed_;
  std::vector<std::size_t> listed_ends_;
};

}  // namespace entracte::detail
