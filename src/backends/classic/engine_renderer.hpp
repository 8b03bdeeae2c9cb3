#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <entracte/backend/renderer.hpp>

#include "classic/window.hpp"

namespace entracte::detail {

/// What a classic engine's host draws with. It is the window's renderer, made when it is first
/// needed, or one for the game's OpenGL context. It can stand aside for a classic state that has
/// the window to itself.
///
/// A classic state presents at the end of its `Draw`, which would show a shared frame half made. So
/// it draws into a still of its own just before the frame, while the window holds the last one.
class EngineRenderer final : public backend::Renderer {
 public:
  struct Still {
    std::unique_ptr<backend::Texture> texture;
    backend::PixelSize size;
    backend::PixelRect area;  ///< The part that holds the logical picture.
  };

  /// False for a context that is too old.
  static bool can_draw_in(const EngineWindow& window);

  /// `before_drawing` comes before each frame, and each picture that a transition takes.
  EngineRenderer(EngineWindow& window, std::function<void()> before_drawing);

  /// While this is on, the host draws nothing.
  bool aside = false;
  /// Whether the host is in the middle of a picture.
  bool drawing() const { return drawing_; }
  /// Whether the host has drawn since the last call.
  bool take_drawn() { return std::exchange(drawn_, false); }
  /// Whether a classic state that presents into its still shows what the window holds.
  bool presents_past_still() const;
  /// Comes before any texture is destroyed, as the game may have destroyed its context.
  void check_context();

  bool fits(const Still& still) const;
  /// From `before_drawing`: runs `draw` as if the still were the window.
  void capture(Still& still, const backend::Viewport& view, const std::function<void()>& draw);
  void show(const Still& still);

  backend::RendererFeatures features() const override;
  std::unique_ptr<backend::Texture> create_texture(backend::PixelSize size,
                                                   backend::TextureOptions options) override;
  std::unique_ptr<backend::Texture> create_layer(backend::PixelSize size,
                                                 backend::TextureOptions options) override;
  void begin() override;
  void end() override;
  void set_target(const backend::Target& target) override;
  bool kept_target() const override { return !drawing_ || real_->kept_target(); }
  void clear(Color color) override;
  void draw(const backend::Material& material, std::span<const backend::RenderVertex> vertices,
            std::span<const int> indices) override;
  void copy(const backend::Material& material, const backend::Copy& copy) override;
  bool read(backend::PixelRect area, std::span<Color> pixels) override;
  bool copy_window(backend::Texture& layer) override;

 private:
  bool make_real();
  backend::PixelSize window_pixels() const;

  EngineWindow& window_;
  std::function<void()> before_drawing_;
  SDL_Renderer* sdl_ = nullptr;  ///< Null on OpenGL.
  SDL_GLContext context_;
  std::unique_ptr<backend::Renderer> real_;
  backend::PixelSize area_;
  bool drawing_ = false;
  bool drawn_ = false;
};

}  // namespace entracte::detail
