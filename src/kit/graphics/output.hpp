#pragma once

#include <functional>
#include <span>

#include "graphics/batch.hpp"

namespace entracte::detail {

struct GraphicsOptions {
  /// The window's pixels, as it is now.
  std::function<PixelSize()> window_size{};
  PixelSize logical{};
  bool pixel_exact = false;
  Color background = colors::black;
  /// A frame is drawn over what the window holds, with no clearing and no bars.
  bool keeps_window = false;
  /// False if no frame will ever be rasterised, so that transitions need no snapshots.
  bool pictures = true;
};

/// Where drawing goes: the window or a layer, and whether anyone will see it.
class Output {
 public:
  Output(Renderer& renderer, Batch& batch, GraphicsOptions options);

  const GraphicsOptions& options() const { return options_; }
  const backend::RendererFeatures& features() const { return features_; }
  /// For the window as it is now, or as it was when the drawing under way began.
  Viewport viewport() const;
  /// As it was when drawing last began.
  const Viewport& view() const { return view_; }
  /// That viewport in its own pixels.
  Edges whole_area() const;

  void begin_frame(bool rasterize);
  void end_frame();

  struct Aim {
    Texture* layer = nullptr;
    PixelSize size{};  ///< The layer's.
    bool visible = false;
    bool clear_ground = false;
  };
  /// Sends drawing somewhere else, inside a frame or not, and clears it. Give the result to
  /// `leave`.
  Aim enter(Texture* layer, PixelSize size, bool clear_ground);
  void leave(const Aim& outer);
  /// Wipes the window or layer, as entering it does.
  void clear();
  /// False if the game has taken the renderer elsewhere.
  bool kept_target();

  /// Whether drawing now makes pixels.
  bool visible() const { return aim_.visible; }
  /// Whether they go onto a clear ground, to be drawn over something else later.
  bool in_layer() const { return aim_.clear_ground; }
  /// Copies out part of what has been drawn so far. Only a clear ground has alpha.
  void read(PixelRect area, std::span<Color> pixels);
  /// The same for all of an opaque layer that was drawn before.
  void read_layer(Texture& layer, PixelSize size, std::span<Color> pixels);
  /// Copies the window's area into a layer. False if the renderer cannot.
  bool copy_window(Texture& layer);
  /// Copies out all of the window, between frames. False if the renderer cannot.
  bool read_window(PixelSize size, std::span<Color> pixels);

  /// Whether the game may draw past the Canvas.
  bool shared() const { return shared_; }
  void share();

 private:
  void measure();
  void open();
  void close();
  void set_target();
  void draw_bars();

  Renderer& renderer_;
  Batch& batch_;
  GraphicsOptions options_;
  backend::RendererFeatures features_;
  PixelSize window_;
  Viewport view_;
  Aim aim_;
  int passes_ = 0;
  bool in_frame_ = false;
  bool open_ = false;  ///< Between the renderer's `begin` and `end`.
  bool shared_;
};

}  // namespace entracte::detail
