#include "classic/hosted_picture.hpp"

#include "graphics/transitions/compositor.hpp"
#include "sdl/renderer.hpp"

namespace entracte::detail {

HostedPicture::HostedPicture(Stack& stack, SDL_Renderer& renderer, PixelSize logical)
    : stack_(stack),
      sdl_(renderer),
      renderer_(make_sdl_renderer(renderer)),
      graphics_(*renderer_, {.window_size = [&renderer] { return render::output_size(&renderer); },
                             .logical = logical}) {
  take_over();
  graphics_.output.share();
  // One left from an earlier window is still the stack's, but no longer observes it.
  if (auto* earlier = find_extension<Compositor>(stack)) add_observer(stack, *earlier);
  Compositor::attach(stack, graphics_, false);
}

void HostedPicture::detach() {
  set_presenter(stack_, nullptr);
  remove_observer(stack_, extension<Compositor>(stack_));
}

Vec2 HostedPicture::to_logical(Vec2 point) const {
#if ENTRACTE_SDL_MAJOR == 2
  int width = 0;
  int height = 0;
  SDL_RenderGetLogicalSize(&sdl_, &width, &height);
  if (width > 0) return point;  // SDL has done it already.
#endif
  return graphics_.output.viewport().to_logical(point);
}

void HostedPicture::draw(bool classic_moves, Drawing refresh) {
  // Ends the frame after an exception too, or classic states would go on being captured.
  struct Open {
    Graphics& graphics;
    ~Open() { graphics.end_frame(); }
  };

  take_over();
  if (!classic_moves) frame_ = {};
  if (!frame_.image) refresh();
  {
    graphics_.begin_frame(true, false);
    const Open open{graphics_};
    if (classic_moves) {
      show(frame_.image);
      refresh();
      frame_.image =
          frame_.offscreen.live(graphics_, Offscreen::Ground::opaque, [this] { stack_.draw(); });
      show(frame_.image);
    } else {
      stack_.draw();
    }
  }
  SDL_RenderPresent(&sdl_);
}

bool HostedPicture::fits(const Still& still) const {
  return PixelSize{still.image.width(), still.image.height()} ==
         graphics_.output.viewport().area.size();
}

void HostedPicture::capture(Still& still, bool lasting, Drawing draw) {
  const auto ground = Offscreen::Ground::opaque;
  still.image = lasting ? Offscreen().snapshot(graphics_, ground, draw)
                        : still.offscreen.live(graphics_, ground, draw);
}

void HostedPicture::show(const Image& image) { canvas().draw_image(image, canvas().bounds()); }

void HostedPicture::take_over() {
  if (!classic_mapping_) classic_mapping_.emplace(&sdl_).restore(&sdl_);
}

void HostedPicture::hand_back() {
  if (composing()) return;
  if (classic_mapping_) classic_mapping_->restore(&sdl_);
  classic_mapping_.reset();
  frame_ = {};
}

}  // namespace entracte::detail
