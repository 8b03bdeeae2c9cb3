#pragma once

#include <memory>
#include <vector>

#include <entracte/core/extension.hpp>

#include "input/release.hpp"
#include "input/translation.hpp"

namespace entracte::detail {

/// Takes the events from devices through one stack. It has each translated, gives each state an
/// `InputScope`, and sees to it that every press that a state saw gets exactly one release.
class InputWatcher final : public Interceptor {
 public:
  explicit InputWatcher(Stack& stack);
  ~InputWatcher() override;

  /// Until it follows that of an `Actions`, it has a hub of its own, with no actions.
  void follow(const std::shared_ptr<InputHub>& hub);
  InputHub& hub() const { return *hub_; }
  const std::shared_ptr<InputHub>& shared_hub() const { return hub_; }

  /// What the event that this stack is handling did. Null if it is not from a device.
  const Changes* changes() const { return changes_; }
  /// True for an event that goes to the states that saw a press, and not down the stack.
  bool is_release(const Event& event) const;

  /// That event has reached the state's attachments. True if it is a press.
  bool note_reached(State& state);
  void note_reached_on_event(const State& state);
  /// Counts a control that is down as one whose press the state saw.
  void adopt(State& state, Control control);
  void cancel_presses_of(const State& leaving);
  void forget(const State& state);

 private:
  struct OwedRelease {
    State* state;  ///< Null once it has been sent.
    Release release;
    bool to_on_event = false;  ///< Otherwise an attachment consumed the press.
  };

  void before_hook(State& state, Hook hook) override;
  void on_child(Stack& child) override;
  bool offer_instead(Event& event, bool broadcast) override;

  bool is_release(const Edge& edge) const;
  bool is_owed(const Release& release) const;
  OwedRelease* find_owed(const State& state, const Release& release);
  bool send_release(const Event& event, const Release& release, const Changes& changes);
  template <class Test>
  void cancel_presses(Test test);
  template <class Test, class Send>
  void pay(Test test, Send send_one);

  Stack& stack_;
  std::shared_ptr<InputHub> hub_;
  const Changes* changes_ = nullptr;
  const Edge* press_ = nullptr;  ///< While one goes down the stack.
  std::vector<OwedRelease> owed_;
};

}  // namespace entracte::detail
