#include "flow/time_scale.hpp"

#include <algorithm>
#include <cmath>

#include <entracte/flow/child_stack.hpp>

namespace entracte {
namespace detail {
namespace {

constexpr double fastest_scale = 64;
constexpr std::size_t most_stretches = 16;

double within_scale_range(double scale) { return scale > 0 ? (std::min)(scale, fastest_scale) : 0; }

// A service, whose presence says it all.
struct VariableStep {};

bool request_is_queued(Stack& stack) {
  const State* owner = owner_of(stack);
  return has_queued_requests(stack) || (owner && request_is_queued(owner->stack()));
}

class StatePace final : public Attachment, public Pace {
 public:
  explicit StatePace(State& state) : state_(state) { set_pace(state_, this); }
  ~StatePace() override { set_pace(state_, nullptr); }

  bool begin_tick(Duration& dt) override { return time.begin_tick(state_.stack(), dt); }
  bool repeats() override { return time.repeats(state_.stack()); }
  float alpha(float of_stack) const override { return time.alpha(of_stack); }

  TimeScale time;

 private:
  State& state_;
};

}  // namespace

TimeScale& TimeScale::of(State& state) { return attachment<StatePace>(state).time; }

TimeScale& TimeScale::of(const ChildStack& stack) { return *stack.time_; }

const TimeScale* TimeScale::find(const State& state) {
  const auto* pace = find_attachment<StatePace>(state);
  return pace ? &pace->time : nullptr;
}

double TimeScale::scale() const {
  return values_.stretches.empty() ? values_.lasting : values_.stretches.back().scale;
}

void TimeScale::set(double scale) {
  values_.lasting = within_scale_range(scale);
  values_.stretches.clear();
  changed();
}

void TimeScale::set(double scale, Duration length) {
  if (length <= Duration::zero()) return;
  std::vector<Stretch>& stretches = values_.stretches;
  std::erase_if(stretches, [length](const Stretch& one) { return one.left <= length; });
  if (stretches.size() == most_stretches) stretches.erase(stretches.begin());
  stretches.push_back({within_scale_range(scale), length});
  changed();
}

// A state that slows down gets no more of this tick's updates.
void TimeScale::changed() {
  was_set_ = true;
  if (scale() < tick_scale_) values_.owed = (std::min)(values_.owed, 0.0);
}

bool TimeScale::begin_tick(Stack& stack, Duration& dt) {
  tick_scale_ = scale();
  for (Stretch& one : values_.stretches) one.left -= dt;
  std::erase_if(values_.stretches, [](const Stretch& one) { return one.left <= Duration::zero(); });

  scales_dt_ = tick_scale_ != 1 && stack.try_use<VariableStep>();
  if (scales_dt_ || tick_scale_ == 1) {
    values_.owed = 0;
    if (scales_dt_) dt = AnyDuration(std::chrono::duration<double, std::nano>(dt) * tick_scale_);
    return tick_scale_ > 0;
  }
  // A fast state makes up for updates that a request has put off, but for one tick's at most.
  values_.owed = (std::min)(values_.owed, tick_scale_ > 1 ? tick_scale_ : 0) + tick_scale_;
  return take_update();
}

// A request is applied before the next update, or the state would make it twice.
bool TimeScale::repeats(Stack& stack) {
  return tick_scale_ > 1 && !request_is_queued(stack) && take_update();
}

bool TimeScale::take_update() {
  // The margin lets ten ticks at 0.1 make one update.
  if (values_.owed < 1e-9) return false;
  values_.owed -= 1;
  return true;
}

// An update comes as soon as any of it is due, and the picture then takes its time to catch up.
float TimeScale::alpha(float of_stack) const {
  if (tick_scale_ >= 1 || (scales_dt_ && tick_scale_ > 0)) return of_stack;
  return static_cast<float>(std::clamp(1 + values_.owed - tick_scale_ * (1 - of_stack), 0.0, 1.0));
}

bool TimeScale::are_possible(const Values& values) {
  const auto is_scale = [](double scale) { return scale >= 0 && scale <= fastest_scale; };
  const auto is_stretch = [&](const Stretch& one) {
    return is_scale(one.scale) && one.left > Duration::zero();
  };
  return is_scale(values.lasting) && values.owed >= -1 && values.owed <= 2 * fastest_scale &&
         values.stretches.size() <= most_stretches &&
         std::all_of(values.stretches.begin(), values.stretches.end(), is_stretch);
}

void TimeScale::set_values(Values values) {
  values_ = std::move(values);
  was_set_ = true;
}

}  // namespace detail

void set_time_scale(State& state, double scale) { detail::TimeScale::of(state).set(scale); }

void set_time_scale(State& state, double scale, AnyDuration length) {
  detail::TimeScale::of(state).set(scale, length);
}

void restore_time_scale(State& state) { detail::TimeScale::of(state).restore(); }

double time_scale(const State& state) {
  const detail::TimeScale* time = detail::TimeScale::find(state);
  return time ? time->scale() : 1;
}

void set_time_scale(ChildStack& stack, double scale) { detail::TimeScale::of(stack).set(scale); }

void set_time_scale(ChildStack& stack, double scale, AnyDuration length) {
  detail::TimeScale::of(stack).set(scale, length);
}

void restore_time_scale(ChildStack& stack) { detail::TimeScale::of(stack).restore(); }

double time_scale(const ChildStack& stack) { return detail::TimeScale::of(stack).scale(); }

void set_variable_step(Stack& stack) { stack.provide(std::make_unique<detail::VariableStep>()); }

}  // namespace entracte
