#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <entracte/core/stack.hpp>

namespace entracte::detail {
class Chain;
}

namespace entracte::classic {

/// One link in a chain of states. It sets `_next` to its successor, if it has one, and
/// `_finished` when it is done.
class state {
 public:
  state() = default;
  state(const state&) = default;
  state& operator=(const state&) = default;
  /// Frees a chain of any length without recursion.
  virtual ~state();

  /// False ends the run, with no `teardown`.
  virtual bool init() { return true; }
  /// False ends the run.
  virtual bool teardown() { return true; }
  /// One frame.
  virtual void progress() {}
  /// An event that was posted to the machine, or came from its event source.
  virtual void handle(entracte::Event& /*event*/) {}

  bool finished() const { return _finished; }
  state* next() const { return _next.get(); }
  /// There must be one.
  state& next_state() const { return *_next; }

  /// How long the last frame took, not counting any `teardown` and `init`. Zero in the first frame
  /// of a run.
  Duration frame_time() const { return machine_frame_time_; }

 protected:
  std::shared_ptr<state> _next;
  /// The machine clears it when it comes back to a state that it has run before.
  bool _finished = false;

 private:
  friend class entracte::detail::Chain;

  Duration machine_frame_time_{};
  bool machine_has_visited_ = false;
};

/// Runs a chain of states, one after another.
class state_machine {
 public:
  state_machine();
  /// Takes ownership of the first state.
  state_machine(state* first);
  state_machine(state_machine&& other) noexcept;
  state_machine& operator=(state_machine&& other) noexcept;
  ~state_machine();

  /// Sets the first state of the next run.
  void start_with(std::shared_ptr<state> first);

  /// Calls `init`, `progress` until the state has finished, and `teardown`; then goes on with
  /// `_next`, until there is none. False if an `init` or a `teardown` returned false.
  ///
  /// An exception from a state passes through. That state stays the current one, unless it was
  /// its `init` or `teardown` that threw, and `run` can be called again.
  bool run();

  /// Caps the loop. Zero, the default, means no cap.
  void set_frame_rate(double frames_per_second);

  /// Has the current state `handle` the event before the next `progress`. Events that are left when
  /// a state finishes go to its successor. Safe from any thread.
  template <class E>
  void post(E event) {
    stack().post(std::move(event));
  }

  /// Calls `poll` once a frame, before `progress`. It hands its events to the stack that it is
  /// given, as the translators in <entracte/adapters/...> do, or posts them. If the window is
  /// closed and the state does not consume that, the state is torn down and the run ends.
  void set_event_source(std::function<void(Stack&)> poll);

 private:
  Stack& stack();

  std::unique_ptr<entracte::detail::Chain> chain_;
};

}  // namespace entracte::classic
