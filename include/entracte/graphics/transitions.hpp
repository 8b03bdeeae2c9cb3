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

/// The picture turns over like a card, with the new one on its back.
Transition card_flip(AnyDuration duration, Easing easing = ease::in_out_sine);
Transition card_flip(AnyDuration duration, Direction direction, Easing easing = ease::in_out_sine);

/// The old picture opens inwards as two doors; a pop closes them.
Transition swing_doors(AnyDuration duration, Easing easing = ease::in_out_sine);

/// The old picture folds up to one side; a pop unfolds it.
Transition accordion(AnyDuration duration, Easing easing = ease::linear);

/// The new picture spins in from far away, like a newspaper in a film; a pop spins it away.
Transition spin_in(AnyDuration duration, Easing easing = ease::linear);

/// The old picture cracks like glass around a point, the middle by default, and falls.
Transition shatter(AnyDuration duration, Easing easing = ease::linear);
Transition shatter(AnyDuration duration, Vec2 center, Easing easing = ease::linear);

/// The old picture is sucked into a point, by default the middle of the bottom edge; a pop lets it
/// out again.
Transition funnel(AnyDuration duration, Easing easing = ease::linear);
Transition funnel(AnyDuration duration, Vec2 point, Easing easing = ease::linear);

/// The picture winds up into a whirlpool, and unwinds as the new one.
Transition swirl(AnyDuration duration, Easing easing = ease::linear);

/// The pictures waver from side to side as they blend, as for a dream or a memory.
Transition daydream(AnyDuration duration, Easing easing = ease::linear);

/// Bands slide out to the left and the right in turn.
Transition slices(AnyDuration duration, Easing easing = ease::linear);

/// The new picture fills every other square, and then the rest.
Transition checkerboard(AnyDuration duration, Easing easing = ease::linear);

/// The picture tears and its colours part, like a bad video signal.
Transition glitch(AnyDuration duration, Easing easing = ease::linear);

/// The picture collapses to a bright line, like an old television, and the new one comes on.
Transition switch_off(AnyDuration duration, Easing easing = ease::linear);

/// A hand sweeps once around the middle.
Transition clock_wipe(AnyDuration duration, Easing easing = ease::in_out_sine);

/// A star grows from the middle.
Transition star_wipe(AnyDuration duration, Easing easing = ease::in_sine);

/// The arms of a spiral wind outwards and thicken.
Transition spiral_wipe(AnyDuration duration, Easing easing = ease::linear);

/// Hexagons open in a wave.
Transition honeycomb(AnyDuration duration, Easing easing = ease::linear);

/// The old picture burns like paper.
Transition burn_away(AnyDuration duration, Easing easing = ease::linear);

/// Drops of ink land and spread, and clear to the new picture.
Transition ink_blots(AnyDuration duration, Easing easing = ease::linear);

/// A wide brush paints the new picture, to and fro.
Transition brush_strokes(AnyDuration duration, Easing easing = ease::linear);

/// How `mask_wipe` follows its mask.
struct MaskStyle {
  /// The share of the mask's greys that are changing at any moment. 0 gives a hard edge.
  float softness = 0.1f;
  Color edge = colors::transparent;  ///< A colour that each place passes through.
  bool invert = false;               ///< The lightest places change first.
  bool keep_shape = false;           ///< Crops the mask to the picture's shape, not stretching it.
  bool smooth = true;  ///< False keeps the mask's pixels square, as does pixel-exact scaling.
};

/// Follows a greyscale picture of any size: its darkest places change first and its lightest last,
/// and a pop goes the other way. Transparency counts as middle grey. An empty or even mask gives a
/// crossfade.
Transition mask_wipe(AnyDuration duration, Image mask, const MaskStyle& style = {},
                     Easing easing = ease::linear);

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
