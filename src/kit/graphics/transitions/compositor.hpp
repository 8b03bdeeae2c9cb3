#pragma once

#include <entracte/core/extension.hpp>

#include <optional>
#include <vector>

#include "graphics/graphics.hpp"
#include "graphics/transitions/effect.hpp"
#include "graphics/transitions/layers.hpp"

namespace entracte::detail {

/// Joins one stack to a Canvas: it makes the pictures of its transitions, and keeps one state's
/// transform from reaching the next.
class Compositor final : public Observer, public Presenter {
 public:
  /// Also covers the child stacks that its states make. `graphics` must outlive the stack's states.
  /// A `layered` stack is drawn over something else, so its pictures have a clear ground.
  static void attach(Stack& stack, Graphics& graphics, bool layered);

  explicit Compositor(Stack& /*stack*/) : Observer({}, {Hook::draw}) {}

 private:
  void before_hook(State& state, Hook hook) override;
  void after_hook(State& state, Hook hook) override;
  void on_child(Stack& child) override;

  void begin(Stack& stack, const TransitionScene& next) override;
  void freeze(const TransitionScene& scene) override;
  void draw(const TransitionScene& scene) override;
  void end() override;

  struct MovingLayer {
    Offscreen offscreen;
    std::optional<Vec2> veil;
  };

  bool can_picture() const;
  /// How many states from the bottom stay still while the rest moves. Empty for whole pictures.
  std::optional<std::size_t> background_of(const TransitionScene& scene) const;
  LayerPicture take_snapshot(bool layer, Drawing draw);
  LayerPicture take_layer(MovingLayer& layer, Drawing draw);
  void draw_plainly(const TransitionScene& scene);
  void draw_without_layers(const TransitionScene& scene);
  void draw_whole(const TransitionScene& scene);
  void draw_layers(const TransitionScene& scene, std::size_t background);
  bool draw_with_ground(const TransitionScene& scene, const Image& from, const Image& to);
  void play(const TransitionScene& scene, const Image& from, const Image& to, const Edges& frame,
            const Affine& to_pixels);

  Graphics* graphics_ = nullptr;
  bool layered_ = false;
  /// How the Canvas stood when this stack's states were last drawn.
  std::optional<DrawState> drawn_under_;
  std::uint64_t states_drawn_ = 0;
  bool in_own_snapshot_ = false;

  /// The rest belongs to the running transition.
  struct Running {
    std::optional<std::size_t> background;
    LayerPicture snapshot;
    MovingLayer old_layer;
    MovingLayer new_layer;
    Offscreen old_picture;
    Offscreen new_picture;
    Offscreen spare;
    std::shared_ptr<void> kept;  ///< By the effect.
    Image ground;                ///< What a layered stack was last drawn over.
  };
  Running running_;
};

}  // namespace entracte::detail
