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

std::size_t axis_slot(int pad, std::size_t axis) {
  return static_cast<std::size_t>(pad) * pad_axis_count + axis;
}

}  // namespace

InputScope::InputScope(State& state, InputWatcher& watcher)
    : state_(state), watcher_(&watcher), listening_since_(hub().devices.serial()) {}

// A borrowed state that is destroyed on the stack gets no `on_exit`.
InputScope::~InputScope() {
  if (saw_a_press_) watcher_->forget(state_);
}

bool InputScope::knows(const Press& press) const {
  const auto same = [&](const Press& other) { return other.serial == press.serial; };
  return std::ranges::any_of(waiting_, same) || std::ranges::any_of(holds_, same, &Hold::press);
}

float InputScope::reading(int pad, PadAxis axis) const {
  const auto index = static_cast<std::size_t>(axis);
  const Devices::Reading& now = hub().devices.pad(pad).axes[index];
  const bool seen = !moves_seen_.empty() && now.serial == moves_seen_[axis_slot(pad, index)];
  return seen || now.serial <= listening_since_ ? now.value : 0;
}

void InputScope::adopt_held() {
  for (const Press& press : hub().devices.down()) {
    if (knows(press)) continue;
    holds_.push_back({press});
    const Phase phase = inspect(state_).phase;
    if (phase != Phase::made && phase != Phase::gone) expect_release(press);
  }
}

void InputScope::enter(InputWatcher& watcher) {
  watcher_ = &watcher;
  for (const Hold& hold : holds_) {
    if (hub().devices.is_down(hold.press)) expect_release(hold.press);
  }
}

void InputScope::expect_release(const Press& press) {
  watcher_->adopt(state_, press.control);
  saw_a_press_ = true;
}

void InputScope::on_exit() {
  if (saw_a_press_) watcher_->cancel_presses_of(state_);
}

void InputScope::on_pause() {
  waiting_.clear();
  leaning_.clear();
  pointer_travel_ = {};
  for (Hold& hold : holds_) hold.time = {};
}

void InputScope::on_resume() { listening_since_ = hub().devices.serial(); }

void InputScope::on_event(Event& event, bool /*broadcast*/) {
  if (!changes()) return;
  if (watcher_->note_reached(state_)) saw_a_press_ = true;
  if (listening()) take_changes(event, *changes());
}

void InputScope::after_event() {
  if (changes()) watcher_->note_reached_on_event(state_);
}

void InputScope::take_changes(const Event& event, const Changes& changes) {
  for (const Press& press : changes.pressed) {
    if (waiting_.size() < most_waiting_presses && !knows(press)) waiting_.push_back(press);
  }
  if (const auto* mouse = event.get<MouseMove>()) pointer_travel_ += mouse->delta;
  if (const auto* move = event.get<PadAxisMove>()) {
    const auto axis = static_cast<std::size_t>(move->axis);
    if (!is_pad(move->pad) || axis >= pad_axis_count) return;
    moves_seen_.resize(axis_slot(max_pads, 0));
    moves_seen_[axis_slot(move->pad, axis)] = hub().devices.pad(move->pad).axes[axis].serial;
  }
}

void InputScope::on_tick(const Tick& tick) {
  if (!listening()) {
    waiting_.clear();
    leaning_.clear();
    pointer_travel_ = {};
    listening_since_ = hub().devices.serial();
  }
  pointer_delta_ = std::exchange(pointer_travel_, {});
  if (!holds_.empty()) advance_holds(tick.dt);
  if (!waiting_.empty() || !leaning_.empty()) {
    hold_back_leaning_sticks();
    take_waiting_presses();
  }
  if (hub().any_toggles) flip_latches();
}

// A stick reports its axes one at a time, so only an update knows where it points.
void InputScope::hold_back_leaning_sticks() {
  const Devices& devices = hub().devices;
  for (const Press& press : leaning_) {
    if (devices.is_down(press)) waiting_.push_back(press);
  }
  leaning_.clear();
  std::erase_if(waiting_, [&](const Press& press) {
    if (devices.only_leans(press.control)) leaning_.push_back(press);
    return devices.only_leans(press.control);
  });
}

const InputScope::Latch* InputScope::latch(std::size_t action, int player) const {
  const auto found = std::ranges::find_if(
      latches_, [&](const Latch& one) { return one.action == action && one.player == player; });
  return found == latches_.end() ? nullptr : &*found;
}

void InputScope::flip_latches() {
  std::erase_if(latches_,
                [&](const Latch& one) { return !one.on || !hub().actions[one.action].toggles; });
  for (Latch& one : latches_) one.changed = false;
  for (std::size_t action = 0; action < hub().actions.size(); ++action) {
    for (int player = any_player; hub().actions[action].toggles && player < max_players; ++player) {
      const bool pressed = std::ranges::any_of(holds_, [&](const Hold& hold) {
        return hold.begins && hub().triggers(action, hold.press.control, player);
      });
      if (!pressed) continue;
      const bool was_on = std::erase_if(latches_, [&](const Latch& one) {
                            return one.action == action && one.player == player;
                          }) > 0;
      latches_.push_back({action, player, !was_on});
    }
  }
}

void InputScope::after_tick(const Tick& /*tick*/) {
  if (!holds_.empty()) forget_edges();
}

void InputScope::advance_holds(Duration dt) {
  forget_edges();  // An update that threw has left its own.
  for (Hold& hold : holds_) {
    hold.ends = !listening() || !hub().devices.is_down(hold.press);
    hold.repeats = !hold.ends && repeats_after(hold.time + dt) != repeats_after(hold.time);
    hold.time += dt;
  }
}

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
