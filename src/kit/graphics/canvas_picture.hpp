#pragma once

#include <entracte/core/stack.hpp>

#include "app/picture.hpp"
#include "graphics/graphics.hpp"

namespace entracte::detail {

/// A Canvas on a renderer. The renderer must outlive it, and it must outlive the states of the
/// stacks that it serves.
class CanvasPicture final : public Picture {
 public:
  CanvasPicture(Renderer& renderer, const GraphicsOptions& options)
      : graphics_(renderer, options) {}

  /// Gives a stack the `Canvas`, and its transitions their pictures.
  void serve(Stack& stack);
  /// For a stack that has that service already, and is drawn over the first.
  void serve_overlay(Stack& stack);
  Graphics& graphics() { return graphics_; }

  void begin(DrawMode mode) override { graphics_.begin_frame(mode.rasterise, mode.list_text); }
  void end() override { graphics_.end_frame(); }
  Screenshot capture() override;
  std::vector<std::string> texts() const override { return graphics_.texts.all(); }
  Vec2 to_logical(Vec2 pixel) const override;
  Vec2 to_pixels(Vec2 logical) const override;
  // Layers are drawn afresh in each frame, and snapshots have their pixels in memory.
  void lost() override { graphics_.discard_textures(); }

 private:
  Graphics graphics_;
};

/// Puts a back end's services on a stack. `graphics` is null for a game with no renderer.
class BackendServices final : public backend::Services {
 public:
  BackendServices(Stack& stack, Graphics* graphics) : stack_(stack), graphics_(graphics) {}

 private:
  void add(TypeId type, void* service, bool draws) override;

  Stack& stack_;
  Graphics* graphics_;
};

}  // namespace entracte::detail
