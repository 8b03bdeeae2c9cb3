#pragma once

#include <entracte/core/stack.hpp>

namespace entracte {

class ChildStack;

/// Sets how fast a state runs, with its timers, tasks and child stacks: 1 is normal, 0.25 slow
/// motion and 0 stopped; at most 64. Updates keep their `dt` and come more or less often. A stopped
/// state still gets events and is drawn. This ends any timed scale, and ends with the state.
void set_time_scale(State& state, double scale);

/// The same for a while. `length` is unscaled time, which does not pass while the state is paused.
/// Where two overlap the later one counts, so slow motion goes on after a hit-stop within it.
void set_time_scale(State& state, double scale, AnyDuration length);

/// Ends the timed scales now.
void restore_time_scale(State& state);

/// The state's own scale, without those of the stacks that it lies in.
double time_scale(const State& state);

/// The same for one child stack, as a factor on its owner's speed.
void set_time_scale(ChildStack& stack, double scale);
void set_time_scale(ChildStack& stack, double scale, AnyDuration length);
void restore_time_scale(ChildStack& stack);
double time_scale(const ChildStack& stack);

/// For a loop of your own that updates once a frame, with that frame's length: from now on a time
/// scale multiplies `dt`, on this stack and its child stacks. A host with `variable_step` calls it.
void set_variable_step(Stack& stack);

}  // namespace entracte
