#pragma once

#include <memory>

#include "app/picture.hpp"
#include "graphics/graphics.hpp"

struct SDL_Renderer;

namespace entracte::detail {

/// A Canvas on an SDL renderer. The renderer must outlive it, and it must outlive the states of
/// the stacks that it serves.
class CanvasPicture final : public Picture {
 public:
  CanvasPicture(SDL_Renderer& renderer, const GraphicsOptions& options);

  /// Gives a stack the `Canvas` and `SDL_Renderer` services, and its transitions their pictures.
  void serve(Stack& stack);
  /// For a stack that has those services already, and is drawn over the first.
  void serve_overlay(Stack& stack);
  Graphics& graphics() { return graphics_; }

  void begin(DrawMode mode) override;
  void draw_game(Stack& stack, float alpha) override;
  void end() override;
  Screenshot capture() override;
  std::vector<std::string> texts() const override;
  Vec2 to_logical(Vec2 pixel) const override;
  Vec2 to_pixels(Vec2 logical) const override;
  void lost(bool device) override;

 private:
  SDL_Renderer& sdl_;
  std::unique_ptr<Renderer> renderer_;
  Graphics graphics_;
};

}  // namespace entracte::detail
