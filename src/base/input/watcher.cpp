#include "input/watcher.hpp"

#include <algorithm>

#include "core/scopes.hpp"
#include "input/scope.hpp"

namespace entracte::detail {

void watch_input(Stack& stack) { extension<InputWatcher>(stack); }

InputWatcher::InputWatcher(Stack& stack)
    : Interceptor({Topic::routing}, {Hook::enter}), stack_(stack) {
  const Actions* actions = stack.try_use<Actions>();
  follow(actions ? InputHub::of(*actions) : std::make_shared<InputHub>());
}

InputWatcher::~InputWatcher() { std::erase(hub_->stacks, &stack_); }

void InputWatcher::follow(const std::shared_ptr<InputHub>& hub) {
  if (hub == hub_) return;
  if (hub_) std::erase(hub_->stacks, &stack_);
  hub_ = hub;
  hub_->stacks.push_back(&stack_);
  for (State* state : states(stack_)) attachment<InputScope>(*state, *this);
  for (Stack* child : children_of(stack_)) on_child(*child);
}

// Not left to the first query, which would miss a press that comes before the first update.
void InputWatcher::before_hook(State& state, Hook /*hook*/) {
  attachment<InputScope>(state, *this).enter(*this);
}

void InputWatcher::on_child(Stack& child) { extension<InputWatcher>(child).follow(hub_); }

bool InputWatcher::offer_instead(Event& event, bool broadcast) {
  if (!is_device_event(event)) return false;
  const Translation translation(hub_, event);
  const std::optional<Edge> edge = edge_of(event, hub_->devices.dead_zone);
  if (edge && (is_release(*edge) || !translation.from_device())) {
    if (send_release(event, edge->release, translation.changes())) event.consume();
    return true;
  }

  // A control that goes down twice had its release lost.
  if (edge && edge->kind == Edge::Kind::down) {
    cancel_presses(
        [&](const OwedRelease& owed) { return same_control(owed.release, edge->release); });
  }
  {
    const Override<const Changes*> changes(changes_, &translation.changes());
    const Override<const Edge*> press(press_,
                                      edge && edge->kind != Edge::Kind::up ? &*edge : nullptr);
    offer_to_states(stack_, event, broadcast);
  }
  if (!edge)
    cancel_presses([&](const OwedRelease& owed) { return is_cancelled_by(owed.release, event); });
  return true;
}

bool InputWatcher::is_release(const Event& event) const {
  const std::optional<Edge> edge = edge_of(event, hub_->devices.dead_zone);
  return edge && is_release(*edge);
}

// A stick that moves within its dead zone releases something only once.
bool InputWatcher::is_release(const Edge& edge) const {
  return edge.kind == Edge::Kind::up &&
         (!std::holds_alternative<PadAxisMove>(edge.release) || is_owed(edge.release));
}

// Who is owed a release.

bool InputWatcher::is_owed(const Release& release) const {
  const auto here = [&](const OwedRelease& owed) {
    return owed.state && same_control(owed.release, release);
  };
  const auto within = [&](Stack* child) {
    return extension<InputWatcher>(*child).is_owed(release);
  };
  return std::ranges::any_of(owed_, here) || std::ranges::any_of(children_of(stack_), within);
}

InputWatcher::OwedRelease* InputWatcher::find_owed(const State& state, const Release& release) {
  const auto found = std::find_if(owed_.rbegin(), owed_.rend(), [&](const OwedRelease& owed) {
    return owed.state == &state && same_control(owed.release, release);
  });
  return found == owed_.rend() ? nullptr : &*found;
}

bool InputWatcher::note_reached(State& state) {
  if (!press_) return false;
  const bool is_new = press_->kind == Edge::Kind::down || !find_owed(state, press_->release);
  if (is_new) owed_.push_back({&state, press_->release});
  return true;
}

void InputWatcher::note_reached_on_event(const State& state) {
  if (OwedRelease* owed = press_ ? find_owed(state, press_->release) : nullptr)
    owed->to_on_event = true;
}

void InputWatcher::adopt(State& state, Control control) {
  const std::optional<Release> release = release_of(control, hub_->devices.pointer());
  if (release && !find_owed(state, *release)) owed_.push_back({&state, *release, true});
}

void InputWatcher::forget(const State& state) {
  for (OwedRelease& owed : owed_) {
    if (owed.state == &state) owed.state = nullptr;
  }
}

// Sending them.

template <class Test, class Send>
void InputWatcher::pay(Test test, Send send_one) {
  const Finally tidy(
      [this] { std::erase_if(owed_, [](const OwedRelease& owed) { return !owed.state; }); });
  for (std::size_t i = 0; i < owed_.size(); ++i) {  // By index: a hook may adopt more.
    if (!owed_[i].state || !test(owed_[i])) continue;
    const OwedRelease owed = owed_[i];
    owed_[i].state = nullptr;
    send_one(*owed.state, owed.release,
             owed.to_on_event ? Delivery::all : Delivery::attachments_only);
  }
}

// True if a state consumed it, which keeps it from no other.
bool InputWatcher::send_release(const Event& event, const Release& release,
                                const Changes& changes) {
  const Override<const Changes*> shown(changes_, &changes);
  bool consumed = false;
  pay([&](const OwedRelease& owed) { return same_control(owed.release, release); },
      [&](State& state, const Release&, Delivery delivery) {
        // A state without input will not get the rest of a stick's way back.
        const auto* at_rest = state.takes_input() ? nullptr : std::get_if<PadAxisMove>(&release);
        consumed |= send(state, at_rest ? Event(*at_rest) : event, delivery);
      });
  // An owner that routes input itself may not have passed it on.
  for (std::size_t i = 0; i < children_of(stack_).size(); ++i) {
    consumed |=
        extension<InputWatcher>(*children_of(stack_)[i]).send_release(event, release, changes);
  }
  return consumed;
}

template <class Test>
void InputWatcher::cancel_presses(Test test) {
  pay(test, [&](State& state, const Release& release, Delivery delivery) {
    const Event event = std::visit([](const auto& up) { return Event(up); }, release);
    const Translation nothing(hub_, event, false);
    send(state, event, delivery);
  });
}

void InputWatcher::cancel_presses_of(const State& leaving) {
  run_without_requests(stack_, [&] {
    cancel_presses([&](const OwedRelease& owed) { return owed.state == &leaving; });
  });
}

}  // namespace entracte::detail
