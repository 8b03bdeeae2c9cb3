#pragma once

#include <vector>

#include "input/watcher.hpp"

namespace entracte::detail {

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

  /// An action that toggles, and is on or has just gone off.
  struct Latch {
    std::size_t action;
    int player;
    bool on = true;
    bool changed = true;  ///< In this update.
  };

  /// So that it sees the presses that a menu or a subscription consumes.
  static constexpr bool comes_first = true;

  InputScope(State& state, InputWatcher& watcher);
  ~InputScope() override;

  const State& state() const { return state_; }
  InputHub& hub() const { return watcher_->hub(); }
  /// What the event that the state is handling did. Null if it is not from a device.
  const Changes* changes() const { return watcher_->changes(); }
  const std::vector<Hold>& holds() const { return holds_; }
  /// Null if the action is off, and was before this update.
  const Latch* latch(std::size_t action, int player) const;
  Vec2 pointer_delta() const { return pointer_delta_; }
  void forget_pointer_delta() { pointer_delta_ = {}; }
  bool listening() const { return !state_.is_paused() && state_.takes_input(); }
  /// Whether that press reached this state, and no update has yet seen it end.
  bool knows(const Press& press) const;
  /// An axis of a pad, or 0 if its latest move was kept from this state.
  float reading(int pad, PadAxis axis) const;
  void adopt_held();
  /// A scope that the constructor made may have been made for another stack.
  void enter(InputWatcher& watcher);

  /// The state has called `input`.
  bool read_by_state = false;

  void on_exit() override;
  void on_pause() override;
  void on_resume() override;
  void on_event(Event& event, bool broadcast) override;
  void after_event() override;
  void on_tick(const Tick& tick) override;
  void after_tick(const Tick& tick) override;

 private:
  void expect_release(const Press& press);
  void take_changes(const Event& event, const Changes& changes);
  void advance_holds(Duration dt);
  void forget_edges();
  void take_waiting_presses();
  void hold_back_leaning_sticks();
  void flip_latches();

  State& state_;
  InputWatcher* watcher_;
  std::vector<Press> waiting_;
  std::vector<Press> leaning_;  ///< They count once the stick points their way.
  std::vector<Hold> holds_;
  std::vector<Latch> latches_;
  Vec2 pointer_travel_;
  Vec2 pointer_delta_;
  std::vector<std::uint64_t> moves_seen_;  ///< The serial of the last move, by pad and axis.
  std::uint64_t listening_since_ = 0;
  bool saw_a_press_ = false;
};

}  // namespace entracte::detail
