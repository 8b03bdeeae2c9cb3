#include "graphics/transitions/compositor.hpp"

namespace entracte::detail {
namespace {

using Ground = Offscreen::Ground;

bool goes_back(const TransitionScene& scene) {
  return scene.kind() == RequestKind::pop || scene.kind() == RequestKind::pop_to;
}

/// The old picture's text is on its way out, so a test that looks for text should not find it.
void draw_old_unlisted(Graphics& g, const TransitionScene& scene, std::size_t skip = 0) {
  const bool listing = g.set_listing_text(false);
  scene.draw_old(skip);
  g.set_listing_text(listing);
}

}  // namespace

void Compositor::attach(Stack& stack, Graphics& graphics, bool layered) {
  auto& compositor = extension<Compositor>(stack);
  compositor.graphics_ = &graphics;
  compositor.layered_ = layered;
  set_presenter(stack, &compositor);
}

void Compositor::on_child(Stack& child) { attach(child, *graphics_, true); }

void Compositor::before_hook(State& /*state*/, Hook hook) {
  if (hook != Hook::draw) return;
  drawn_under_ = graphics_->state;
  ++states_drawn_;
}

void Compositor::after_hook(State& /*state*/, Hook hook) {
  if (hook == Hook::draw && drawn_under_) graphics_->state = *drawn_under_;
}

bool Compositor::can_picture() const { return graphics_->options().pictures; }

std::optional<std::size_t> Compositor::background_of(const TransitionScene& scene) const {
  if (layered_) return scene.interrupted() ? 0 : scene.shared_count();
  const bool moves_alone = scene.effect() && scene.effect()->pose && scene.shared_count() > 0;
  if (!moves_alone || scene.interrupted() || graphics_->avoid_targets) return std::nullopt;
  return scene.shared_count();
}

void Compositor::begin(Stack& stack, const TransitionScene& next) {
  // The snapshot may show the transition that this one interrupts, so that stays until it is taken.
  const auto background = background_of(next);
  Image snapshot;
  if (next.effect() && can_picture() && !next.old_is_live()) {
    snapshot = take_snapshot(background.has_value(), [&] {
      if (background && !next.interrupted()) return next.draw_old(*background);
      draw_now(stack);
    });
  } else if (next.effect() && can_picture() && next.interrupted()) {
    snapshot = take_snapshot(background.has_value(), [&] { draw_now(stack); });
  }
  running_.background = background;
  running_.snapshot = std::move(snapshot);
}

void Compositor::freeze(const TransitionScene& scene) {
  if (!scene.effect() || !can_picture()) return;
  const auto background = running_.background;
  running_.snapshot =
      take_snapshot(background.has_value(), [&] { scene.draw_old(background.value_or(0)); });
}

void Compositor::end() { running_ = {}; }

Image Compositor::take_snapshot(bool layer, Drawing draw) {
  Graphics& g = *graphics_;
  const std::uint64_t drawn_before = states_drawn_;
  const auto under = layered_ ? drawn_under_ : std::nullopt;
  const bool listing = g.set_listing_text(false);
  Image picture = Offscreen().snapshot(g, layer ? Ground::clear : Ground::opaque, [&] {
    if (under) g.state = *under;
    draw();
  });
  g.set_listing_text(listing);
  const bool blank = layer && states_drawn_ == drawn_before;
  return blank ? Image() : picture;
}

Image Compositor::take_layer(Offscreen& offscreen, Drawing draw) {
  Graphics& g = *graphics_;
  const std::uint64_t drawn_before = states_drawn_;
  const DrawState under = g.state;
  Image picture = offscreen.live(g, Ground::clear, [&] {
    g.state = under;
    draw();
  });
  return states_drawn_ == drawn_before ? Image() : picture;
}

void Compositor::draw(const TransitionScene& scene) {
  Graphics& g = *graphics_;
  if (!g.visible() || !scene.effect()) return draw_plainly(scene);
  if (!running_.background) return draw_whole(scene);
  if (g.avoid_targets) return draw_plainly(scene);
  draw_layers(scene, (std::min)(*running_.background, scene.shared_count()));
}

void Compositor::draw_plainly(const TransitionScene& scene) {
  // With no effect the game draws its own transition, and needs both pictures' hooks for that.
  if (scene.old_is_live() && (!scene.effect() || !graphics_->visible())) {
    draw_old_unlisted(*graphics_, scene);
  }
  scene.draw_new();
}

void Compositor::draw_whole(const TransitionScene& scene) {
  Graphics& g = *graphics_;
  Canvas& canvas = g.canvas();
  const float progress = scene.progress();
  if (!scene.old_is_live() && !running_.snapshot) return scene.draw_new();

  const Vec2 size = Edges::of(g.view().area).rect().size();
  const auto in_pixels = [&] { g.state.to_pixels = {}; };
  Image from = running_.snapshot;
  if (scene.old_is_live()) {
    from = running_.old_picture.live(g, Ground::opaque, [&] {
      draw_old_unlisted(g, scene);
      // What an interrupted transition last showed fades out of the moving picture: no jump.
      in_pixels();
      canvas.draw_image(running_.snapshot, {0, 0, size.x, size.y},
                        {.tint = colors::white.faded(1 - 3 * progress)});
    });
  }
  const Image to = running_.new_picture.live(g, Ground::opaque, [&] { scene.draw_new(); });

  const auto saved = canvas.save();
  if (g.avoid_targets) canvas.clear(g.options().background);  // The pictures were made right here.
  in_pixels();
  const Shot shot{
      canvas,           from,          to, progress, saturate(progress), goes_back(scene), size,
      g.view().scale(), running_.spare};
  const Effect& effect = *scene.effect();
  // Whole pictures would drag a modal's background along.
  const bool background_stays = effect.pose && scene.shared_count() > 0;
  if (progress == 0 || progress == 1) {
    shot.draw(progress == 0 ? from : to);
  } else if (background_stays || (g.reduced_motion && !effect.calm)) {
    draw_crossfade(shot);
  } else {
    effect.draw(shot);
  }
}

void Compositor::draw_layers(const TransitionScene& scene, std::size_t background) {
  Graphics& g = *graphics_;
  Image from = running_.snapshot;
  if (scene.old_is_live() && !from) {
    from = take_layer(running_.old_picture, [&] { draw_old_unlisted(g, scene, background); });
  }
  const Image to = take_layer(running_.new_picture, [&] { scene.draw_new(background); });
  if (g.avoid_targets) {  // Found out just now, after some of it went to the window.
    if (!layered_) g.canvas().clear(g.options().background);
    return scene.draw_new();
  }
  if (background > 0) scene.draw_shared();

  const Effect& effect = *scene.effect();
  const auto pose = [&](float hidden, bool entering) {
    if (!effect.pose || g.reduced_motion) return Pose{};
    return effect.pose({hidden, entering, goes_back(scene), scene.shared_count() > 0});
  };
  // Where two layers cross, each stays stronger, or the ground would show through both.
  const auto opacity = [&](float hidden) {
    const float t = saturate(hidden);
    return 1 - (from && to ? t * t : t);
  };
  const float progress = scene.progress();
  draw_layer(from, pose(progress, false), opacity(progress));
  draw_layer(to, pose(1 - progress, true), opacity(1 - progress));
}

void Compositor::draw_layer(const Image& layer, const Pose& pose, float opacity) {
  if (!layer) return;
  Graphics& g = *graphics_;
  Canvas& canvas = g.canvas();
  const auto saved = canvas.save();
  const Edges frame = g.state.clip;
  g.state = {.clip = frame, .opacity = opacity};

  const Vec2 size = Edges::of(g.view().area).rect().size();
  const Edges source =
      Affine{{layer.size().x / size.x, 0}, {0, layer.size().y / size.y}, {}}.bounds(frame);
  const Vec2 shift{pose.shift.x * frame.width(), pose.shift.y * frame.height()};
  const Edges where = moved(scaled(frame, {pose.scale, pose.scale}), shift).snapped();
  canvas.draw_image(layer, where.rect(), {.source = source.rect()});

  // A modal often dims all that is behind it. Its corner fills what it has moved away from, so that
  // the dimming stays in place.
  const ImageStyle corner{.source = {snap(source.left), snap(source.top), 1, 1}, .smooth = false};
  const Edges covered = where.within(frame);
  if (covered.empty()) return canvas.draw_image(layer, frame.rect(), corner);
  for (const Edges& gap : {Edges{frame.left, frame.top, frame.right, covered.top},
                           Edges{frame.left, covered.top, covered.left, covered.bottom},
                           Edges{covered.right, covered.top, frame.right, covered.bottom},
                           Edges{frame.left, covered.bottom, frame.right, frame.bottom}}) {
    canvas.draw_image(layer, gap.rect(), corner);
  }
}

}  // namespace entracte::detail
