#include "input/scope.hpp"

#include <algorithm>
#include <utility>

namespace entracte::detail {
namespace {

using namespace std::chrono_literals;

constexpr Duration repeat_delay = 400ms;
constexpr Duration repeat_interval = 80ms;
// Reached only by a state that gets events and no updates.
constexpr std::size_t most_waiting_presses = 1024;

std::int64_t repeats_after(Duration time) {
  return time < repeat_delay ? 0 : 1 + (time - repeat_delay) / repeat_interval;
}

// Equal for two showings of one event. Empty for an event that is harmless to follow twice.
std::optional<std::array<double, 4>> signature_of(const Event& event) {
  using Signature = std::array<double, 4>;
  const auto number = [](auto value) { return static_cast<double>(static_cast<int>(value)); };
  if (const auto* e = event.get<KeyDown>()) return Signature{1, number(e->key), number(e->repeat)};
  if (const auto* e = event.get<KeyUp>()) return Signature{2, number(e->key)};
  if (const auto* e = event.get<MouseDown>()) return Signature{3, number(e->button)};
  if (const auto* e = event.get<MouseUp>()) return Signature{4, number(e->button)};
  if (const auto* e = event.get<MouseWheel>()) return Signature{5, e->scroll.x, e->scroll.y};
  if (const auto* e = event.get<MouseMove>()) return Signature{6, e->position.x, e->position.y};
  if (const auto* e = event.get<PadDown>()) return Signature{7, number(e->button), number(e->pad)};
  if (const auto* e = event.get<PadUp>()) return Signature{8, number(e->button), number(e->pad)};
  if (const auto* e = event.get<PadAxisMove>()) {
    return Signature{9, number(e->axis), number(e->pad), e->value};
  }
  if (const auto* e = event.get<PadDisconnected>()) return Signature{10, number(e->pad)};
  if (const auto* e = event.get<PadConnected>()) return Signature{11, number(e->pad)};
  if (const auto* e = event.get<FocusChanged>()) return Signature{12, number(e->focused)};
  if (event.is<Suspending>()) return Signature{13};
  return std::nullopt;
}

}  // namespace

InputWatcher::~InputWatcher() {
  if (hub_) std::erase(hub_->stacks, &stack_);
}

void InputWatcher::follow(std::shared_ptr<InputHub> hub) {
  if (hub_) std::erase(hub_->stacks, &stack_);
  hub_ = std::move(hub);
  hub_->stacks.push_back(&stack_);
  for (State* state : states(stack_)) attachment<InputScope>(*state);
}

void InputWatcher::before_hook(State& state, Hook hook) {
  // Not left to the first query, which would miss a press that comes before the first update.
  if (hook == Hook::enter) attachment<InputScope>(state);
}

void InputWatcher::before_event(const Event& event, bool /*broadcast*/) {
  const auto signature = signature_of(event);
  if (!signature) return hub_->observe(event, changes_);
  if (signature == hub_->event_signature && last_event_ != hub_->event_count) {
    changes_ = hub_->event_changes;
  } else {
    hub_->observe(event, changes_);
    hub_->event_signature = *signature;
    hub_->event_changes = changes_;
    ++hub_->event_count;
  }
  last_event_ = hub_->event_count;
}

void InputWatcher::on_child(Stack& child) { extension<InputWatcher>(child).follow(hub_); }

void InputWatcher::before_update(Duration /*dt*/) { last_event_ = hub_->event_count; }

InputScope::InputScope(State& state)
    : state_(state), watcher_(extension<InputWatcher>(state.stack())) {
  listening_since_ = hub().devices.serial();
}

bool InputScope::knows(const Press& press) const {
  const auto same = [&](const Press& other) { return other.serial == press.serial; };
  return std::ranges::any_of(waiting_, same) || std::ranges::any_of(holds_, same, &Hold::press);
}

float InputScope::reading(int pad, PadAxis axis) const {
  const auto index = static_cast<std::size_t>(axis);
  const Devices::Reading& now = hub().devices.pad(pad).axes[index];
  return now.serial <= listening_since_ || now.serial == moves_seen_[pad][index] ? now.value : 0;
}

void InputScope::adopt_held() {
  for (const Press& press : hub().devices.down()) {
    if (!knows(press)) holds_.push_back({press});
  }
}

void InputScope::on_pause() {
  waiting_.clear();
  pointer_travel_ = {};
  for (Hold& hold : holds_) hold.time = {};
}

void InputScope::on_resume() { listening_since_ = hub().devices.serial(); }

void InputScope::on_event(Event& event, bool /*broadcast*/) {
  if (!listening()) return;
  for (const Press& press : changes().pressed) {
    if (waiting_.size() < most_waiting_presses && !knows(press)) waiting_.push_back(press);
  }
  if (const auto* mouse = event.get<MouseMove>()) pointer_travel_ += mouse->delta;
  if (const auto* move = event.get<PadAxisMove>()) {
    const int axis = static_cast<int>(move->axis);
    if (Devices::is_pad(move->pad) && axis < pad_axis_count) {
      moves_seen_[move->pad][axis] = hub().devices.pad(move->pad).axes[axis].serial;
    }
  }
}

void InputScope::on_tick(const Tick& tick) {
  forget_edges();
  const bool heard = listening();
  if (!heard) {
    waiting_.clear();
    pointer_travel_ = {};
    listening_since_ = hub().devices.serial();
  }
  pointer_delta_ = std::exchange(pointer_travel_, {});
  for (Hold& hold : holds_) {
    hold.ends = !heard || !hub().devices.is_down(hold.press);
    hold.repeats = !hold.ends && repeats_after(hold.time + tick.dt) != repeats_after(hold.time);
    hold.time += tick.dt;
  }
  take_waiting_presses();
}

void InputScope::after_tick(const Tick& /*tick*/) { forget_edges(); }

void InputScope::forget_edges() {
  std::erase_if(holds_, [](const Hold& hold) { return hold.ends; });
  for (Hold& hold : holds_) hold.begins = hold.repeats = false;
}

// An update can report one press and one release of an action. Any more wait for the next.
void InputScope::take_waiting_presses() {
  auto next = waiting_.begin();
  for (; next != waiting_.end(); ++next) {
    const auto taken = [&](bool Hold::* edge) {
      return std::ranges::any_of(holds_, [&](const Hold& hold) {
        return hold.*edge && hub().share_an_action(hold.press.control, next->control);
      });
    };
    if (taken(&Hold::begins)) break;
    const bool ends = !hub().devices.is_down(*next) && !taken(&Hold::ends);
    holds_.push_back({.press = *next, .begins = true, .ends = ends});
  }
  waiting_.erase(waiting_.begin(), next);
}

}  // namespace entracte::detail
