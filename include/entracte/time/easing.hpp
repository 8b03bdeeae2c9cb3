#pragma once

namespace entracte {

/// Maps progress from 0 to 1 to a position that starts at 0 and ends at 1. Any function or
/// lambda without captures will do.
using Easing = float (*)(float);

/// The standard curves. `in_` starts slowly, `out_` ends slowly and `in_out_` does both. Each gives
/// exactly 0 for 0 or less (and for NaN), and exactly 1 for 1 or more. They give the same bits on
/// every system, so a game's logic can use them and still replay.
namespace ease {

float linear(float t);

/// A quarter of a sine wave: the gentlest.
float in_sine(float t);
float out_sine(float t);
float in_out_sine(float t);

/// The second power.
float in_quad(float t);
float out_quad(float t);
float in_out_quad(float t);

/// The third power.
float in_cubic(float t);
float out_cubic(float t);
float in_out_cubic(float t);

/// The fourth power.
float in_quart(float t);
float out_quart(float t);
float in_out_quart(float t);

/// The fifth power.
float in_quint(float t);
float out_quint(float t);
float in_out_quint(float t);

/// Doubles ten times: the sharpest.
float in_expo(float t);
float out_expo(float t);
float in_out_expo(float t);

/// A quarter of a circle.
float in_circ(float t);
float out_circ(float t);
float in_out_circ(float t);

/// Overshoots by a tenth (`in_out_back` by a twentieth at each end), so it leaves the range 0 to 1.
float in_back(float t);
float out_back(float t);
float in_out_back(float t);

/// Swings like a spring, so it leaves the range 0 to 1.
float in_elastic(float t);
float out_elastic(float t);
float in_out_elastic(float t);

/// Bounces like a dropped ball.
float in_bounce(float t);
float out_bounce(float t);
float in_out_bounce(float t);

}  // namespace ease
}  // namespace entracte
