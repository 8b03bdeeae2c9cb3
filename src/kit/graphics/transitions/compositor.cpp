#include "graphics/transitions/compositor.hpp"

#include "core/scopes.hpp"

namespace entracte::detail {
namespace {

using Ground = Offscreen::Ground;

bool goes_back(const TransitionScene& scene) {
  return scene.kind() == RequestKind::pop || scene.kind() == RequestKind::pop_to;
}

/// The old picture's text is on its way out, so a test that looks for text should not find it.
void draw_old_unlisted(Graphics& g, const TransitionScene& scene, std::size_t skip = 0) {
  const bool listing = g.texts.set_listing(false);
  scene.draw_old(skip);
  g.texts.set_listing(listing);
}

}  // namespace

void Compositor::attach(Stack& stack, Graphics& graphics, bool layered) {
  auto& compositor = extension<Compositor>(stack);
  compositor.graphics_ = &graphics;
  compositor.layered_ = layered;
  set_presenter(stack, &compositor);
}

void Compositor::on_child(Stack& child) { attach(child, *graphics_, true); }

void Compositor::before_hook(State& /*state*/, Hook /*hook*/) {
  drawn_under_ = graphics_->state;
  ++states_drawn_;
}

void Compositor::after_hook(State& /*state*/, Hook /*hook*/) {
  if (drawn_under_) graphics_->state = *drawn_under_;
}

bool Compositor::can_picture() const {
  return graphics_->options().pictures && graphics_->output.features().layers;
}

std::optional<std::size_t> Compositor::background_of(const TransitionScene& scene) const {
  if (layered_) return scene.interrupted() ? 0 : scene.shared_count();
  const bool moves_alone = scene.effect() && scene.effect()->pose && scene.shared_count() > 0;
  if (!moves_alone || scene.interrupted() || graphics_->avoid_targets) return std::nullopt;
  return scene.shared_count();
}

void Compositor::begin(Stack& stack, const TransitionScene& next) {
  // The snapshot may show the transition that this one interrupts, so that stays until it is taken.
  const auto background = background_of(next);
  LayerPicture snapshot;
  if (next.effect() && can_picture() && !next.old_is_live() && !next.has_one_picture()) {
    snapshot = take_snapshot(background.has_value(), [&] {
      if (background && !next.interrupted()) return next.draw_old(*background);
      draw_now(stack);
    });
  } else if (next.effect() && can_picture() && next.interrupted()) {
    snapshot = take_snapshot(background.has_value(), [&] { draw_now(stack); });
  }
  running_.background = background;
  running_.kept = nullptr;
  running_.snapshot = std::move(snapshot);
  running_.old_layer.veil = running_.new_layer.veil = std::nullopt;
}

void Compositor::freeze(const TransitionScene& scene) {
  if (!scene.effect() || !can_picture()) return;
  const auto background = running_.background;
  running_.snapshot =
      take_snapshot(background.has_value(), [&] { scene.draw_old(background.value_or(0)); });
}

void Compositor::end() { running_ = {}; }

LayerPicture Compositor::take_snapshot(bool layer, Drawing draw) {
  Graphics& g = *graphics_;
  const std::uint64_t drawn_before = states_drawn_;
  const auto under = layered_ ? drawn_under_ : std::nullopt;
  const bool listing = g.texts.set_listing(false);
  const Override own(in_own_snapshot_, true);
  LayerPicture picture;
  picture.image = Offscreen().snapshot(g, layer ? Ground::clear : Ground::opaque, [&] {
    if (under) g.state = *under;
    const Edges frame = g.state.clip;
    draw();
    if (layer) picture.veil = find_veil(g, frame);
  });
  g.texts.set_listing(listing);
  const bool blank = layer && states_drawn_ == drawn_before && !running_.ground;
  return blank ? LayerPicture() : picture;
}

LayerPicture Compositor::take_layer(MovingLayer& layer, Drawing draw) {
  Graphics& g = *graphics_;
  const std::uint64_t drawn_before = states_drawn_;
  const DrawState under = g.state;
  const Image picture = layer.offscreen.live(g, Ground::clear, [&] {
    g.state = under;
    draw();
    if (!layer.veil) layer.veil = find_veil(g, under.clip);
  });
  if (states_drawn_ == drawn_before) return {};
  return {picture, layer.veil.value_or(Vec2{})};
}

void Compositor::draw(const TransitionScene& scene) {
  Graphics& g = *graphics_;
  if (!g.output.visible() || !scene.effect()) return draw_plainly(scene);
  if (!g.output.features().layers) return draw_without_layers(scene);
  if (!running_.background) return draw_whole(scene);
  if (g.avoid_targets) return draw_plainly(scene);
  draw_layers(scene, (std::min)(*running_.background, scene.shared_count()));
}

void Compositor::draw_plainly(const TransitionScene& scene) {
  // With no effect the game draws its own transition, and needs both pictures' hooks for that.
  if (scene.old_is_live() && (!scene.effect() || !graphics_->output.visible())) {
    draw_old_unlisted(*graphics_, scene);
  }
  scene.draw_new();
}

// Nothing can keep the old picture, so the new one fades in, unless the old states are still there.
void Compositor::draw_without_layers(const TransitionScene& scene) {
  Canvas& canvas = graphics_->canvas();
  const float t = saturate(scene.progress());
  const std::size_t still = scene.shared_count();
  const bool goes_through = scene.old_is_live() || scene.has_one_picture();
  const float first = scene.first_progress();
  const float faded_in = first < 1 ? saturate((t - first) / (1 - first)) : 1;
  if (layered_ || still > 0) {
    // A modal or a child stack fades alone.
    if (still > 0) scene.draw_shared();
    if (scene.old_is_live()) {
      const auto saved = canvas.save();
      canvas.fade(1 - t);
      draw_old_unlisted(*graphics_, scene, still);
    }
    const auto saved = canvas.save();
    canvas.fade(scene.has_one_picture() ? std::abs(1 - 2 * t) : faded_in);
    return scene.draw_new(still);
  }
  const bool shows_old = scene.old_is_live() && t < 0.5f;
  shows_old ? draw_old_unlisted(*graphics_, scene) : scene.draw_new();
  canvas.clear(scene.effect()->through.faded(1 - (goes_through ? std::abs(1 - 2 * t) : faded_in)));
}

void Compositor::draw_whole(const TransitionScene& scene) {
  Graphics& g = *graphics_;
  Canvas& canvas = g.canvas();
  const float progress = scene.progress();
  const Image& snapshot = running_.snapshot.image;
  if (!scene.old_is_live() && !scene.has_one_picture() && !snapshot) return scene.draw_new();

  const Edges all = g.output.whole_area();
  Image from = snapshot;
  if (scene.old_is_live()) {
    from = running_.old_picture.live(g, Ground::opaque, [&] {
      draw_old_unlisted(g, scene);
      // What an interrupted transition last showed fades out of the moving picture: no jump.
      g.state.to_pixels = {};
      canvas.draw_image(snapshot, all.rect(), {.tint = colors::white.faded(1 - 3 * progress)});
    });
  }
  const Image to = running_.new_picture.live(g, Ground::opaque, [&] { scene.draw_new(); });
  if (scene.has_one_picture()) from = to;

  if (g.pictures_in_window()) g.output.clear();  // The pictures were made right here.
  const Vec2 scale = g.output.view().scale();
  play(scene, from, to, all, {{scale.x, 0}, {0, scale.y}, {}});
}

void Compositor::play(const TransitionScene& scene, const Image& from, const Image& to,
                      const Edges& frame, const Affine& to_pixels) {
  Graphics& g = *graphics_;
  const auto saved = g.canvas().save();
  const Vec2 corner = frame.rect().position();
  g.state = {.to_pixels = {.origin = corner}, .clip = frame, .slants = g.state.slants};
  const float progress = scene.progress();
  const Shot shot{.canvas = g.canvas(),
                  .from = from,
                  .to = to,
                  .progress = progress,
                  .t = saturate(progress),
                  .back = goes_back(scene),
                  .size = frame.rect().size(),
                  .from_states = Affine{.origin = -corner} * to_pixels,
                  .spare = running_.spare,
                  .kept = running_.kept};
  const Effect& effect = *scene.effect();
  // Whole pictures would drag a modal's background along.
  const bool background_stays = effect.pose && scene.shared_count() > 0;
  if (progress == 0 || progress == 1) {
    shot.draw(progress == 0 ? from : to);
  } else if (background_stays || (g.reduced_motion && !effect.calm)) {
    draw_crossfade(shot);
  } else if (effect.custom) {
    effect.draw(shot);
  } else {
    const auto batch = g.canvas().batch();
    effect.draw(shot);
  }
}

void Compositor::draw_layers(const TransitionScene& scene, std::size_t background) {
  Graphics& g = *graphics_;
  LayerPicture from = running_.snapshot;
  if (scene.old_is_live() && !from.image) {
    from = take_layer(running_.old_layer, [&] { draw_old_unlisted(g, scene, background); });
  }
  const LayerPicture to = take_layer(running_.new_layer, [&] { scene.draw_new(background); });
  if (scene.has_one_picture()) from = to;
  if (g.avoid_targets) {  // Found out just now, after some of it went to the window.
    if (!layered_) g.canvas().clear(g.options().background);
    return scene.draw_new();
  }
  if (background > 0) scene.draw_shared();

  const Effect& effect = *scene.effect();
  const bool needs_ground = !effect.pose && !effect.blends && (effect.calm || !g.reduced_motion);
  if (needs_ground && draw_with_ground(scene, from.image, to.image)) return;
  running_.ground = {};

  const auto pose = [&](float hidden, bool entering) {
    if (!effect.pose || g.reduced_motion) return Pose{};
    return effect.pose({hidden, entering, goes_back(scene), scene.shared_count() > 0});
  };
  // Where two layers cross, each stays stronger, or the ground would show through both.
  const auto opacity = [&](float hidden) {
    const float t = saturate(hidden);
    return 1 - (from.image && to.image ? t * t : t);
  };
  const float progress = scene.progress();
  draw_layer(g, from, pose(progress, false), opacity(progress));
  draw_layer(g, to, pose(1 - progress, true), opacity(1 - progress));
}

// Effects work on opaque pictures, so each layer is laid over what lies beneath it in the clip.
bool Compositor::draw_with_ground(const TransitionScene& scene, const Image& from,
                                  const Image& to) {
  Graphics& g = *graphics_;
  const DrawState under = g.state;
  const Edges frame = under.clip;
  if (frame.empty()) return true;
  if (!g.output.in_layer()) {
    read_picture(g, frame.pixels(), running_.ground);
  } else if (!in_own_snapshot_ || !running_.ground) {
    return false;
  }
  const auto over_ground = [&](Offscreen& offscreen, const Image& layer) {
    return offscreen.part(g, frame.pixels().size(), [&] {
      g.state.to_pixels = {};
      g.canvas().draw_image(running_.ground, {0, 0, frame.width(), frame.height()});
      g.canvas().draw_image(layer, g.output.whole_area().rect().moved(-frame.rect().position()));
    });
  };
  const Image before = over_ground(running_.old_picture, from);
  const Image after = over_ground(running_.new_picture, to);
  play(scene, before, after, frame, under.to_pixels);
  return true;
}

}  // namespace entracte::detail
