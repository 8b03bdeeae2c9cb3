#pragma once

#include <array>
#include <memory>
#include <vector>

#include <entracte/core/extension.hpp>

#include "input/hub.hpp"

namespace entracte::detail {

/// Shows the hub every event of one stack, consumed or not, and gives each state an `InputScope`.
class InputWatcher : public Observer {
 public:
  explicit InputWatcher(Stack& stack) : stack_(stack) {}
  ~InputWatcher() override;

  void follow(std::shared_ptr<InputHub> hub);
  InputHub* hub() const { return hub_.get(); }
  /// What the event that this stack is dispatching did.
  const Changes& changes() const { return changes_; }

  void before_hook(State& state, Hook hook) override;
  void before_event(const Event& event, bool broadcast) override;
  void before_update(Duration dt) override;
  void on_child(Stack& child) override;

 private:
  Stack& stack_;
  std::shared_ptr<InputHub> hub_;
  Changes changes_;
  std::uint64_t last_event_ = 0;
};

/// The presses that reached one state. Releases are not kept here but read from the devices, so
/// no state can miss one.
class InputScope : public Attachment {
 public:
  /// A press, from the update that first sees it to the one that sees it end.
  struct Hold {
    Press press;
    Duration time{};
    bool begins = false;
    bool repeats = false;
    bool ends = false;
  };

  explicit InputScope(State& state);

  const State& state() const { return state_; }
  InputHub& hub() const { return *watcher_.hub(); }
  const Changes& changes() const { return watcher_.changes(); }
  const std::vector<Hold>& holds() const { return holds_; }
  Vec2 pointer_delta() const { return pointer_delta_; }
  bool listening() const { return !state_.is_paused() && state_.takes_input(); }
  /// Whether that press reached this state, and no update has yet seen it end.
  bool knows(const Press& press) const;
  /// An axis of a pad, or 0 if its latest move was kept from this state.
  float reading(int pad, PadAxis axis) const;
  void adopt_held();

  void on_pause() override;
  void on_resume() override;
  void on_event(Event& event, bool broadcast) override;
  void on_tick(const Tick& tick) override;
  void after_tick(const Tick& tick) override;

 private:
  void forget_edges();
  void take_waiting_presses();

  State& state_;
  InputWatcher& watcher_;
  std::vector<Press> waiting_;
  std::vector<Hold> holds_;
  Vec2 pointer_travel_;
  Vec2 pointer_delta_;
  std::array<std::array<std::uint64_t, pad_axis_count>, max_pads> moves_seen_{};
  std::uint64_t listening_since_ = 0;
};

}  // namespace entracte::detail
