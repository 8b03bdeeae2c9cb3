#pragma once

#include <entracte/core/basics.hpp>
#include <entracte/core/event.hpp>

namespace entracte::detail {

/// How a layer takes part in the frame loop. One frame is:
///
///     begin_frame
///     intercept, on_event                  for each event from the player
///     feed, before_tick, after_tick        for each tick that is due
///     before_draw, after_draw              if the frame is drawn
///     end_frame
///
/// Stages are called in the order of adding. They outlive both stacks, so a destructor must not
/// touch those. What can change the game belongs in the calls about events and ticks: the others
/// depend on the frame rate.
class Stage {
 public:
  virtual ~Stage() = default;

  /// After the game's `setup`, before its first state is made.
  virtual void start() {}
  virtual void begin_frame() {}

  /// Sees a live event before the gate, during a replay too. Returning true keeps it from the game
  /// and from any recording.
  virtual bool intercept(const Event& /*event*/) { return false; }
  /// Sees each event that has passed the gate, before either stack does.
  virtual void on_event(const Event& /*event*/) {}

  /// The place to send events of one's own. It is called once before each of the runner's ticks.
  virtual void feed() {}
  /// Around each of the runner's ticks, which holds one update of the overlay and, at normal time
  /// scale, one of the game.
  virtual void before_tick(Duration /*dt*/) {}
  virtual void after_tick() {}

  /// Both are inside the picture's frame: before the game's stack, and after the overlay.
  virtual void before_draw() {}
  virtual void after_draw() {}
  virtual void end_frame() {}

  /// The states have heard `Suspending`, and the process may be stopped at any moment.
  virtual void suspended() {}
  /// The runner, not the game, is about to end the run: the states are still there.
  virtual void stopping() {}
  /// Once, after the last state has left. Stages stop in reverse order.
  virtual void shutdown() {}
};

}  // namespace entracte::detail
