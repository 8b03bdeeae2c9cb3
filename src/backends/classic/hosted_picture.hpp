#pragma once

#include <memory>
#include <optional>

#include <entracte/core/stack.hpp>
#include <entracte/sdl/native.hpp>

#include "graphics/graphics.hpp"
#include "graphics/transitions/offscreen.hpp"
#include "sdl/render_compat.hpp"

namespace entracte::detail {

/// Draws a classic engine's frames when an ordinary state or a transition is on the screen.
///
/// A classic state presents at the end of its `Draw`, which would show the frame half made. So here
/// it draws into a picture of its own, at a moment when the window holds the previous frame.
class HostedPicture {
 public:
  struct Still {
    Offscreen offscreen;
    Image image;
  };

  HostedPicture(Stack& stack, SDL_Renderer& renderer, PixelSize logical);
  /// Lets the stack go on without it.
  void detach();

  Canvas& canvas() { return graphics_.canvas(); }
  Vec2 to_logical(Vec2 point) const;

  /// Draws the stack and presents. `refresh` captures the visible classic states, and
  /// `classic_moves` says that it will have to in every frame.
  void draw(bool classic_moves, Drawing refresh);

  /// True while drawing goes through this object.
  bool composing() const { return graphics_.output.visible(); }
  bool fits(const Still& still) const;
  /// A `lasting` still survives the loss of the renderer's targets, and costs more to make.
  void capture(Still& still, bool lasting, Drawing draw);
  void show(const Image& image);

  /// Notes the scale and viewport that the classic states have set, and gives them back.
  void take_over();
  void hand_back();

 private:
  Stack& stack_;
  SDL_Renderer& sdl_;
  std::unique_ptr<Renderer> renderer_;
  Graphics graphics_;
  Still frame_;
  std::optional<render::Mapping> classic_mapping_;
};

}  // namespace entracte::detail
