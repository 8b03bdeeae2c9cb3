#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include <entracte/core/basics.hpp>
#include <entracte/core/event.hpp>

namespace entracte::detail {

/// The calls that a stage can ask for. `event` is the three about events; `lifetime`, which
/// every stage gets, is `start`, `suspended`, `stopping` and `shutdown`.
enum class Step : std::uint8_t {
  begin_frame,
  event,
  feed,
  before_tick,
  after_tick,
  after_draw,
  end_frame,
  lifetime,
};

/// How a layer takes part in the frame loop. One frame is:
///
///     begin_frame
///     intercept, on_event                  for each event from the player
///     feed, before_tick, after_tick        for each tick that is due
///     after_draw                           if the frame is drawn
///     end_frame
///
/// Stages are called in the order of adding. They outlive both stacks, so a destructor must not
/// touch those. What can change the game belongs in the calls about events and ticks: the others
/// depend on the frame rate.
class Stage {
 public:
  /// Gets every call.
  Stage() = default;
  explicit Stage(std::initializer_list<Step> steps) : steps_(bit(Step::lifetime)) {
    for (const Step step : steps) steps_ |= bit(step);
  }
  virtual ~Stage() = default;

  bool wants(Step step) const { return (steps_ & bit(step)) != 0; }

  /// After the game's `setup`, before its first state is made.
  virtual void start() {}
  virtual void begin_frame() {}

  /// Sees a live event before the gate, during a replay too. Returning true keeps it from the game
  /// and from any recording.
  virtual bool intercept(const Event& /*event*/) { return false; }
  /// Sees each event that has passed the gate, before either stack does.
  virtual void on_event(const Event& /*event*/) {}

  /// Follows `on_event`. Returning true keeps the event from the stacks, in a replay as well.
  virtual bool keeps_back(const Event& /*event*/) { return false; }

  /// The place to send events of one's own. It is called once before each of the runner's ticks.
  virtual void feed() {}
  /// Around each of the runner's ticks, which holds one update of the overlay and, at normal time
  /// scale, one of the game.
  virtual void before_tick(Duration /*dt*/) {}
  virtual void after_tick() {}

  /// Inside the picture's frame, after the overlay.
  virtual void after_draw() {}
  virtual void end_frame() {}

  /// The states have heard `Suspending` or `Terminating`, and the process may stop at any moment.
  virtual void suspended() {}
  /// The runner, not the game, is about to end the run: the states are still there.
  virtual void stopping() {}
  /// Once, after the last state has left. Stages stop in reverse order.
  virtual void shutdown() {}

 private:
  static unsigned bit(Step step) { return 1U << static_cast<unsigned>(step); }

  unsigned steps_ = ~0U;
};

/// An app's stages, listed for each step.
class Stages {
 public:
  /// It is borrowed.
  void add(Stage& stage) {
    for (std::size_t step = 0; step < by_step_.size(); ++step) {
      if (stage.wants(static_cast<Step>(step))) by_step_[step].push_back(&stage);
    }
  }

  template <class Call>
  void each(Step step, Call call) const {
    const std::vector<Stage*>& list = by_step_[static_cast<std::size_t>(step)];
    // By index, since a stage may add another.
    for (std::size_t i = 0; i < list.size(); ++i) call(*list[i]);
  }

  template <class Call>
  void each_backwards(Call call) const {
    const std::vector<Stage*>& all = by_step_[static_cast<std::size_t>(Step::lifetime)];
    for (std::size_t i = all.size(); i-- > 0;) call(*all[i]);
  }

 private:
  std::array<std::vector<Stage*>, static_cast<std::size_t>(Step::lifetime) + 1> by_step_;
};

}  // namespace entracte::detail
