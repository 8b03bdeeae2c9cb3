// The three calls of a frame: events, updates and draws (R9 to R11).

#include "core/hooks.hpp"

namespace entracte {
namespace {

// A child stack's hooks count for the stacks around it too, since settling one could destroy it.
template <class Call>
ENTRACTE_NOT_INLINED ENTRACTE_INLINE_STEPS auto inside_hook_of(detail::Machine& parent, Call call) {
  const detail::InHook hook(parent);
  return call();
}

// One of the calls that run hooks, none of which may come from a hook (R14).
template <class Call>
auto drive(detail::Machine& machine, const char* name, Call call) {
  if (!machine.in_hook) return machine.parent ? inside_hook_of(*machine.parent, call) : call();
  machine.report_reentry(name);
  return decltype(call())();
}

}  // namespace

void Stack::settle() {
  drive(*machine_, "settle", [this] { machine_->settle(); });
}

ENTRACTE_INLINE_STEPS bool Stack::dispatch(const Event& event, bool broadcast) {
  return drive(*machine_, broadcast ? "broadcast" : "handle", [this, &event, broadcast] {
    machine_->settle();
    return machine_->offer(event, broadcast);
  });
}

ENTRACTE_INLINE_STEPS void Stack::update(Duration dt) {
  drive(*machine_, "update", [this, dt] { machine_->update(dt); });
}

ENTRACTE_INLINE_STEPS void Stack::draw(float alpha) {
  if (machine_->parent && machine_->ignores_requests()) return machine_->draw_now();
  drive(*machine_, "draw", [this, alpha] {
    // A child stack is drawn from a draw hook, where nothing may change.
    if (!machine_->parent) machine_->settle();
    machine_->draw_states(alpha);
  });
}

}  // namespace entracte

namespace entracte::detail {

// Runs hooks outside settling, and then applies the requests that they made.
template <class Body>
void Machine::run_hooks(Body body) {
  {
    in_hook = true;
    const Finally finish([this] { in_hook = false; });
    body();
  }
  settle();
}

// Events.

bool Machine::offer(const Event& given, bool broadcast) {
  Event event(given.type_, given.value_);
  run_hooks([&] {
    const auto routes = [&](Interceptor& one) { return one.offer_instead(event, broadcast); };
    if (!observers.any_intercepts(Topic::routing, routes)) offer_to_states(event, broadcast);
  });
  return event.consumed();
}

void Machine::offer_to_states(Event& event, bool broadcast) {
  const Offer offer{event, broadcast ? Delivery::broadcast : Delivery::until_consumed};
  for (State* state = states.top(); state; state = inspect(*state).below) {
    call_hook<Hook::event>(*state, offer);
    if (!broadcast && (event.consumed() || !inspect(*state).layer.input_below)) return;
  }
}

bool Machine::send(State& state, const Event& given, Delivery delivery) {
  const InHook hook(*this);
  Event event(given.type_, given.value_);
  call_hook<Hook::event>(state, Offer{event, delivery});
  return event.consumed();
}

void Machine::post(BoxPtr event) {
  if (post_filter && post_filter(Event(event->type, event->value))) return;
  const std::lock_guard lock(posts_mutex_);
  posts_.push_back(std::move(event));
  ++post_count;
}

// One at a time, so that an exception leaves the rest for the next update.
void Machine::broadcast_posted(std::size_t count) {
  const auto holds_them = [](Interceptor& one) { return one.holds_posts(); };
  for (; count > 0 && !observers.any_intercepts(Topic::routing, holds_them); --count) {
    std::unique_lock lock(posts_mutex_);
    const BoxPtr posted = std::move(posts_.front());
    posts_.pop_front();
    --post_count;
    lock.unlock();
    offer(Event(posted->type, posted->value), true);
  }
}

// Updates.

void Machine::update(Duration dt) {
  dt = std::max(dt, Duration::zero());
  const std::size_t posted = post_count.load(std::memory_order_relaxed);
  if (answers.set_postponed(false)) unsettle();
  settle();
  if (posted > 0) broadcast_posted(posted);
  if (observers.any(Topic::updates)) {
    run_hooks([&] { observers.tell(Topic::updates, &Observer::before_update, dt); });
  }
  run_hooks([&] {
    for (std::size_t i = lingering.size(); i-- > 0;) {
      if (i < lingering.size()) update_state(*lingering[i], dt);
    }
    for (State* state = states.lowest(&Layer::update_below); state; state = inspect(*state).above) {
      update_state(*state, dt);
    }
    observers.tell(Topic::updates, &Observer::after_update, dt);
  });
}

void Machine::update_state(State& state, Duration dt) {
  Pace* const pace = inspect(state).pace;
  bool due = !state.is_paused() && (!pace || pace->begin_tick(dt));
  for (; due; due = pace && pace->repeats()) call_hook<Hook::update>(state, dt);
}

// Draws.

void Machine::draw_now() {
  const Override no_requests(outermost->allowed, Allowed::none);
  draw_states(last_alpha_);
}

void Machine::draw_states(float alpha) {
  const Override hook(in_hook, true);
  last_alpha_ = alpha;
  const auto draws = [&](Interceptor& one) { return one.draw_instead(alpha); };
  if (observers.any_intercepts(Topic::drawing, draws)) return;
  for (State* state = states.lowest(&Layer::draw_below); state; state = inspect(*state).above) {
    draw_state(*state, alpha);
  }
}

void Machine::draw_state(State& state, float alpha) {
  const Pace* const pace = inspect(state).pace;
  if (!state.is_paused()) record_of(state).alpha = pace ? pace->alpha(alpha) : alpha;
  call_hook<Hook::draw>(state);
}

}  // namespace entracte::detail
