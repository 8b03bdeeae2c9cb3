#pragma once

#include <entracte/flow/transition.hpp>
#include <entracte/graphics/canvas.hpp>

#include <functional>

// Pass one of these to a request, as in `change<Play>().with(fade(300ms))`, or to
// `set_default_transition`. They work whether states draw with the Canvas or with the back end's
// library.

namespace entracte {

/// Which way the pictures move. `automatic` is left, or up for a modal, and the opposite for a pop.
enum class Direction : std::uint8_t { automatic, left, right, up, down };

/// Out to a colour, black by default, and in again.
Transition fade(AnyDuration duration, Easing easing = ease::linear);
Transition fade(AnyDuration duration, Color through, Easing easing = ease::linear);

/// One picture blends into the other.
Transition crossfade(AnyDuration duration, Easing easing = ease::in_out_sine);

/// The new picture slides over the old; on a pop, the old one slides off. A modal moves alone, over
/// a still background.
Transition slide(AnyDuration duration, Easing easing = ease::in_out_cubic);
Transition slide(AnyDuration duration, Direction direction, Easing easing = ease::in_out_cubic);

/// The new picture pushes the old one out. A modal moves alone.
Transition push_in(AnyDuration duration, Easing easing = ease::in_out_cubic);
Transition push_in(AnyDuration duration, Direction direction, Easing easing = ease::in_out_cubic);

/// Flies into the old picture as the new one comes closer; a pop flies back. A modal moves alone.
Transition zoom(AnyDuration duration, Easing easing = ease::in_out_cubic);

/// A small, quick zoom, made for dialogs and pause menus.
Transition pop_up(AnyDuration duration, Easing easing = ease::out_cubic);

/// A soft edge sweeps across.
Transition wipe(AnyDuration duration, Easing easing = ease::in_out_sine);
Transition wipe(AnyDuration duration, Direction direction, Easing easing = ease::in_out_sine);

/// A circle closes on a point, the middle by default, and opens on the new picture.
Transition iris(AnyDuration duration, Easing easing = ease::linear);
Transition iris(AnyDuration duration, Vec2 center, Easing easing = ease::linear);

/// Slats turn over, one after another.
Transition blinds(AnyDuration duration, Easing easing = ease::linear);

/// The old picture breaks into tiles that shrink away in a wave.
Transition tiles(AnyDuration duration, Easing easing = ease::linear);

/// Grainy patches of the new picture spread over the old.
Transition dissolve(AnyDuration duration, Easing easing = ease::linear);

/// The picture coarsens to a mosaic, and sharpens as the new one.
Transition pixelate(AnyDuration duration, Easing easing = ease::linear);

/// The old picture curls away like a page; a pop turns the page back.
Transition page_turn(AnyDuration duration, Easing easing = ease::in_out_sine);

/// The pictures are two sides of a turning cube.
Transition cube(AnyDuration duration, Easing easing = ease::in_out_sine);
Transition cube(AnyDuration duration, Direction direction, Easing easing = ease::in_out_sine);

/// The old picture runs down in uneven columns.
Transition melt(AnyDuration duration, Easing easing = ease::linear);

/// Waves spread from a point, the middle by default, with the new picture behind them.
Transition ripple(AnyDuration duration, Easing easing = ease::linear);
Transition ripple(AnyDuration duration, Vec2 center, Easing easing = ease::linear);

/// Theatre curtains, red by default, close and open.
Transition curtain(AnyDuration duration, Easing easing = ease::linear);
Transition curtain(AnyDuration duration, Color cloth, Easing easing = ease::linear);

/// One frame of a transition. Each picture is opaque and covers `Canvas::bounds()`. Draw them now
/// and do not keep them; a moving one has no `pixels()`.
struct TransitionFrame {
  const Image& from;
  const Image& to;
  float progress;  ///< Eased, from 0 to 1. A few easings overshoot.
  bool back;       ///< The request is a `pop` or a `pop_to`.
};

/// A transition of your own: `draw` makes each frame from the two pictures.
Transition custom_transition(AnyDuration duration,
                             std::function<void(Canvas&, const TransitionFrame&)> draw,
                             Easing easing = ease::linear);

}  // namespace entracte
