#include <entracte/input/state_input.hpp>

#include <algorithm>
#include <cmath>

#include "input/analog.hpp"
#include "input/reads_actions.hpp"
#include "input/scope.hpp"

namespace entracte {
namespace {

using detail::InputScope;
using Hold = InputScope::Hold;

template <class Test>
bool any_hold(const InputScope& scope, std::size_t action, int player, Test test) {
  return std::ranges::any_of(scope.holds(), [&](const Hold& hold) {
    return test(hold) && scope.hub().triggers(action, hold.press.control, player);
  });
}

// For an action that toggles, the hold is made up from its latch.
template <class Test>
bool any_hold(const InputScope& scope, std::string_view name, int player, Test test) {
  const auto action = scope.hub().find(name, player, &scope.state());
  if (!action) return false;
  if (!scope.hub().actions[*action].toggles) return any_hold(scope, *action, player, test);
  const InputScope::Latch* latch = scope.latch(*action, player);
  return latch && test(Hold{.press = {{Key::unknown}, 0},
                            .begins = latch->on && latch->changed,
                            .ends = !latch->on});
}

bool is_latched(const InputScope& scope, std::size_t action, int player) {
  const InputScope::Latch* latch = scope.latch(action, player);
  return latch && latch->on;
}

bool event_presses(const InputScope& scope, std::size_t action, int player) {
  return scope.changes() && scope.state().takes_input() &&
         std::ranges::any_of(scope.changes()->pressed, [&](const detail::Press& press) {
           return scope.hub().triggers(action, press.control, player);
         });
}

// Asks the devices, so that it is right between updates too.
bool still_held(const InputScope& scope, const Hold& hold) {
  const bool is_latch = hold.press.serial == 0;
  return hold.begins || (!hold.ends && (is_latch || scope.hub().devices.is_down(hold.press)));
}

// How hard an action is pushed: by buttons (0 or 1), and by sticks before their dead zone.
struct Push {
  float digital = 0;
  float analog = 0;
};

Push push_on(const InputScope& scope, std::size_t action, int player) {
  if (!scope.listening()) return {};
  const detail::InputHub& hub = scope.hub();
  if (hub.actions[action].toggles) return {is_latched(scope, action, player) ? 1.0f : 0.0f};
  Push push;
  const auto button_held = [&](const Hold& hold) {
    return !hold.press.control.binding.as<Analog>() && still_held(scope, hold);
  };
  if (any_hold(scope, action, player, button_held)) push.digital = 1;
  for (int pad = 0; pad < detail::max_pads; ++pad) {
    if (!hub.devices.pad(pad).connected) continue;
    for (const detail::AxisHalf& half : detail::axis_halves) {
      const float travel = half.sign * scope.reading(pad, half.axis);
      if (travel > push.analog && hub.triggers(action, {half.control, pad}, player)) {
        push.analog = travel;
      }
    }
  }
  return push;
}

struct AxisPush : Push {
  float dead_zone = 0;
};

AxisPush push_along(const InputScope& scope, std::string_view name, int player) {
  const auto* axis = scope.hub().find_axis(name, player, &scope.state());
  if (!axis) return {};
  const float dead_zone = axis->dead_zone.value_or(scope.hub().devices.dead_zone);
  const Push negative = push_on(scope, axis->negative, player);
  const Push positive = push_on(scope, axis->positive, player);
  // The stronger side wins, so that a second pad's drift takes nothing away.
  const bool both = std::min(negative.analog, positive.analog) > dead_zone;
  const float stronger = positive.analog >= negative.analog ? positive.analog : -negative.analog;
  return {
      {positive.digital - negative.digital, both ? positive.analog - negative.analog : stronger},
      dead_zone};
}

float length_of(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }

}  // namespace

bool Input::pressed(std::string_view action) const {
  return any_hold(*scope_, action, player_, [](const Hold& hold) { return hold.begins; });
}

bool Input::held(std::string_view action) const {
  const auto test = [this](const Hold& hold) { return still_held(*scope_, hold); };
  return any_hold(*scope_, action, player_, test) && scope_->listening();
}

bool Input::released(std::string_view action) const {
  const auto goes_on = [](const Hold& hold) { return !hold.begins && !hold.ends; };
  return any_hold(*scope_, action, player_, [](const Hold& hold) { return hold.ends; }) &&
         !any_hold(*scope_, action, player_, goes_on);
}

bool Input::repeated(std::string_view action) const {
  return any_hold(*scope_, action, player_,
                  [](const Hold& hold) { return hold.begins || hold.repeats; });
}

float Input::value(std::string_view action) const {
  const auto index = scope_->hub().find(action, player_, &scope_->state());
  if (!index) return 0;
  const Push push = push_on(*scope_, *index, player_);
  return std::max(push.digital,
                  detail::beyond_dead_zone(push.analog, scope_->hub().devices.dead_zone));
}

float Input::axis(std::string_view axis) const {
  const AxisPush push = push_along(*scope_, axis, player_);
  const float travel = detail::beyond_dead_zone(std::abs(push.analog), push.dead_zone);
  return std::clamp(push.digital + (push.analog < 0 ? -travel : travel), -1.0f, 1.0f);
}

Vec2 Input::vector(std::string_view x_axis, std::string_view y_axis) const {
  const AxisPush x = push_along(*scope_, x_axis, player_);
  const AxisPush y = push_along(*scope_, y_axis, player_);
  Vec2 sum{x.digital, y.digital};
  const Vec2 stick{x.analog, y.analog};
  const float reach = length_of(stick);
  const float travel = detail::beyond_dead_zone(reach, std::max(x.dead_zone, y.dead_zone));
  if (travel > 0) sum += stick * (travel / reach);
  const float length = length_of(sum);
  return length > 1 ? sum / length : sum;
}

Vec2 Input::pointer() const { return scope_->hub().devices.pointer(); }

Vec2 Input::pointer_delta() const { return scope_->pointer_delta(); }

bool Input::pressed(std::string_view action, const Event& /*event*/) const {
  const auto index = scope_->hub().find(action, player_, &scope_->state());
  return index && event_presses(*scope_, *index, player_) && !is_latched(*scope_, *index, player_);
}

bool Input::released(std::string_view action, const Event& /*event*/) const {
  const auto index = scope_->hub().find(action, player_, &scope_->state());
  if (index && scope_->hub().actions[*index].toggles) {
    return event_presses(*scope_, *index, player_) && is_latched(*scope_, *index, player_);
  }
  const auto mine = [&](const detail::Press& press) {
    return scope_->knows(press) && scope_->hub().triggers(*index, press.control, player_);
  };
  return index && scope_->changes() && std::ranges::any_of(scope_->changes()->released, mine) &&
         std::ranges::none_of(scope_->hub().devices.down(), mine);
}

std::optional<Binding> Input::control(const Event& event) const {
  if (!scope_->changes() || scope_->changes()->pressed.empty()) return std::nullopt;
  const detail::InputHub& hub = scope_->hub();
  const auto* key = event.get<KeyDown>();
  const auto* click = event.get<MouseDown>();
  const detail::Control control = scope_->changes()->pressed.back().control;
  if ((key && hub.belongs_to_system(*key)) || (click && click->from_touch) ||
      hub.devices.only_leans(control)) {
    return std::nullopt;
  }
  return control.binding;
}

void Input::adopt_held() const { scope_->adopt_held(); }

bool detail::reads_actions(const State& state) {
  const auto* scope = find_attachment<InputScope>(state);
  return scope && scope->read_by_state;
}

Input input(const State& state, int player) {
  auto* scope = detail::find_attachment<InputScope>(state);
  if (scope) scope->read_by_state = true;
  if (scope && !scope->hub().actions.empty()) return {*scope, player};
  // The state is still being constructed, or the service was provided without `attach`.
  auto& watcher = detail::extension<detail::InputWatcher>(state.stack());
  if (watcher.hub().actions.empty()) watcher.follow(detail::InputHub::of(state.use<Actions>()));
  return {detail::attachment<InputScope>(const_cast<State&>(state), watcher), player};
}

}  // namespace entracte
